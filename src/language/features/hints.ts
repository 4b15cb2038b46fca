/** A hint as the stages in which it is revealed. This searches, so it runs in the worker. */
import { findHint } from '../../logic/hint';
import { candidatesAt } from '../../model/candidates';
import { cellName, CELLS, HOUSES_OF, NINE } from '../../model/houses';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';
import type { Step } from '../../logic/step';
import { countOf, listOf } from '../../model/words';
import { analyse } from '../checking/analysis';
import { describeNoSolution } from '../checking/findings';
import { afterStep, describeEffect } from '../../logic/after-step';

/** What one stage says and points at. */
export interface HintStage extends Omit<Step, 'technique' | 'rating' | 'where'> {
  readonly stage: 'where' | 'why';
  readonly heading: string;
  /** What asking again will do, as the label of a button. */
  readonly next: string;
}

export interface HintPlan {
  readonly where: HintStage;
  readonly why: HintStage;
  /** The deductions; none if the hint mends a slip of the player's. */
  readonly steps: readonly Step[];
  /** The position once the hint is applied, which always differs from the one before. */
  readonly outcome: Position;
  /** What applying it did. */
  readonly done: string;
}

/** Why there is nothing to hint at. */
export interface NoHint {
  readonly reason: string;
}

const NOTHING = { houses: [], cells: [], candidates: [], place: [], remove: [], links: [] };
const AMBIGUOUS = 'This puzzle has more than one solution';

export function planHint(position: Position): HintPlan | NoHint {
  const { givens, grid } = position;
  const changed = CELLS.filter((cell) => givens[cell] && grid[cell] !== givens[cell]);
  if (changed.length > 0) return changedGivens(position, changed);

  const hint = findHint(position);
  switch (hint.kind) {
    case 'solved':
      return { reason: 'The puzzle is solved.' };
    case 'ambiguous':
      return { reason: `${AMBIGUOUS}, and no empty cell is forced: the next digit is a choice.` };
    case 'steps':
      return deduction(position, hint.steps, hint.ambiguous);
    case 'lost-mark':
      return lostMarks(position, hint.cells);
    case 'conflict':
    case 'mistake':
    case 'no-solution': {
      const { mistakes } = analyse(givens, grid);
      if (mistakes) return wrongEntries(position, mistakes.cells, mistakes.together);
      return { reason: describeNoSolution(givens) };
    }
  }
}

function deduction(position: Position, steps: readonly Step[], ambiguous: boolean): HintPlan {
  const [first] = steps;
  const hardest = steps.reduce((a, b) => (b.rating > a.rating ? b : a));
  const numbered = steps.map(({ technique, text }, at) => `(${at + 1}) ${technique}: ${text}`);
  const isOne = steps.length === 1;
  return {
    where: {
      ...NOTHING,
      stage: 'where',
      heading: 'Hint',
      text: `${ambiguous ? `${AMBIGUOUS}, but they agree on this. ` : ''}${first.where}`,
      next: 'Show Why',
      houses: first.houses,
      cells: first.cells.filter((cell) => first.where.includes(cellName(cell))),
    },
    why: {
      stage: 'why',
      heading: isOne ? first.technique : `${steps.length} steps lead to the next digit`,
      text: isOne ? first.text : numbered.join(' '),
      next: 'Apply',
      // Several patterns drawn over each other would show none of them.
      houses: hardest.houses,
      cells: hardest.cells,
      candidates: hardest.candidates,
      links: hardest.links,
      place: steps.flatMap(({ place }) => place),
      remove: steps.flatMap(({ remove }) => remove),
    },
    steps,
    outcome: steps.reduce(afterStep, position),
    done: describeEffect(steps[steps.length - 1]),
  };
}

function wrongEntries(position: Position, cells: readonly number[], together: boolean): HintPlan {
  const entries = listOf(cells.map((cell) => `the ${position.grid[cell]} in ${cellName(cell)}`));
  return repair(cells, cells.reduce(cleared, position), {
    heading: 'Wrong entry',
    fault: `${countOf(cells.length, 'entry is', 'entries are')} wrong.`,
    why: `No solution has ${entries}${together ? ' together with the entries before it' : ''}.`,
    next: 'Clear',
    done: `Cleared ${names(cells)}.`,
  });
}

function changedGivens(position: Position, cells: readonly number[]): HintPlan {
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
function lostMarks(position: Position, cells: readonly number[]): HintPlan {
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
): HintPlan {
  const houses = [...new Set(cells.map((cell) => HOUSES_OF[cell][2]))];
  houses.sort((a, b) => a.cells[0] - b.cells[0]);
  const text = `${fault} Look at ${listOf(houses.map(({ name }) => name))}.`;
  return {
    where: { ...NOTHING, stage: 'where', heading, text, next: 'Show Where', houses },
    why: { ...NOTHING, stage: 'why', heading, text: why, next, cells },
    steps: [],
    outcome,
    done,
  };
}

function cleared(position: Position, cell: number): Position {
  return applyMove(position, { kind: 'clear', cell });
}

function names(cells: readonly number[]): string {
  return listOf(cells.map(cellName));
}
