/** A hint as the stages in which it is revealed. This searches, so it runs in the worker. */
import { BLANK_PAGE, type Hint, type HintPage } from '../../logic/hint';
import { nextSteps } from '../../logic/next-steps';
import { pagesOf } from '../../logic/pages';
import { candidatesAt } from '../../model/candidates';
import { cellName, CELLS, HOUSES_OF, NINE } from '../../model/houses';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';
import type { Step } from '../../logic/step';
import { countOf, listOf } from '../../model/words';
import { analyse } from '../checking/analysis';
import { describeNoSolution } from '../checking/findings';
import { afterStep, describeEffect } from '../../logic/after-step';

const AMBIGUOUS = 'This puzzle has more than one solution';

export function findHint(position: Position): Hint {
  const { givens, grid } = position;
  const changed = CELLS.filter((cell) => givens[cell] && grid[cell] !== givens[cell]);
  if (changed.length > 0) return changedGivens(position, changed);

  const hint = nextSteps(position);
  switch (hint.kind) {
    case 'solved':
      return noHint('The puzzle is solved.');
    case 'ambiguous':
      return noHint(`${AMBIGUOUS}, and no empty cell is forced: the next digit is a choice.`);
    case 'steps':
      return deduction(position, hint.steps, hint.ambiguous);
    case 'lost-mark':
      return lostMarks(position, hint.cells);
    case 'conflict':
    case 'mistake':
    case 'no-solution': {
      const { mistakes } = analyse(givens, grid);
      if (mistakes) return wrongEntries(position, mistakes.cells, mistakes.together);
      return noHint(describeNoSolution(givens));
    }
  }
}

function deduction(position: Position, steps: readonly Step[], ambiguous: boolean): Hint {
  const [first] = steps;
  const where: HintPage = {
    ...BLANK_PAGE,
    stage: 'where',
    heading: 'Hint',
    text: `${ambiguous ? `${AMBIGUOUS}, but they agree on this. ` : ''}${first.where}`,
    next: 'Show Why',
    houses: first.houses,
    cells: first.cells.filter((cell) => first.where.includes(cellName(cell))),
  };
  return {
    pages: [where, ...pagesOf(steps)],
    steps,
    outcome: steps.reduce(afterStep, position),
    message: describeEffect(steps[steps.length - 1]),
  };
}

function noHint(message: string): Hint {
  return { pages: [], steps: [], message };
}

function wrongEntries(position: Position, cells: readonly number[], together: boolean): Hint {
  const entries = listOf(cells.map((cell) => `the ${position.grid[cell]} in ${cellName(cell)}`));
  return repair(cells, cells.reduce(cleared, position), {
    heading: 'Wrong entry',
    fault: `${countOf(cells.length, 'entry is', 'entries are')} wrong.`,
    why: `No solution has ${entries}${together ? ' together with the entries before it' : ''}.`,
    next: 'Clear',
    done: `Cleared ${names(cells)}.`,
  });
}

function changedGivens(position: Position, cells: readonly number[]): Hint {
  const givens = cells.map((cell) => `${position.givens[cell]} in ${cellName(cell)}`);
  return repair(cells, cells.reduce(cleared, position), {
    heading: 'Changed given',
    fault: `${countOf(cells.length, 'given has', 'givens have')} been changed.`,
    why: `The puzzle gives ${listOf(givens)}.`,
    next: 'Restore',
    done: `Restored ${names(cells)}.`,
  });
}

/** Every candidate comes back, since the true digit alone would give the cell away. */
function lostMarks(position: Position, cells: readonly number[]): Hint {
  const marks = position.marks.map((set, cell) =>
    cells.includes(cell) ? set | candidatesAt(NINE, position.grid, cell) : set,
  );
  return repair(
    cells,
    { ...position, marks },
    {
      heading: 'Lost pencil mark',
      fault: `The marks of ${countOf(cells.length, 'cell')} leave out the true digit.`,
      why: `The true digit is not among the marks of ${names(cells)}.`,
      next: 'Restore Marks',
      done: `Restored the candidates of ${names(cells)}.`,
    },
  );
}

function repair(
  cells: readonly number[],
  outcome: Position,
  {
    heading,
    fault,
    why,
    next,
    done,
  }: Record<'heading' | 'fault' | 'why' | 'next' | 'done', string>,
): Hint {
  const houses = [...new Set(cells.map((cell) => HOUSES_OF[cell][2]))];
  houses.sort((a, b) => a.cells[0] - b.cells[0]);
  const text = `${fault} Look at ${listOf(houses.map(({ name }) => name))}.`;
  return {
    pages: [
      { ...BLANK_PAGE, stage: 'where', heading, text, next: 'Show Where', houses },
      { ...BLANK_PAGE, stage: 'why', heading, text: why, next, cells },
    ],
    steps: [],
    outcome,
    message: done,
  };
}

function cleared(position: Position, cell: number): Position {
  return applyMove(position, { kind: 'clear', cell });
}

function names(cells: readonly number[]): string {
  return listOf(cells.map(cellName));
}

/** The first and last page of a hint, until every caller takes `Hint`. */
export type HintStage = HintPage;
export interface HintPlan {
  readonly where: HintPage;
  readonly why: HintPage;
  readonly steps: readonly Step[];
  readonly outcome: Position;
  readonly done: string;
}
export interface NoHint {
  readonly reason: string;
}
export function planHint(position: Position): HintPlan | NoHint {
  const { pages, steps, outcome, message } = findHint(position);
  if (!outcome) return { reason: message };
  return { where: pages[0], why: pages[pages.length - 1], steps, outcome, done: message };
}
