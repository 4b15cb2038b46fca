/** Hints that mend a slip of the player's. */
import { geometryOf } from '../../model/geometry';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';
import { Wording } from '../../model/wording';
import { countOf, listOf } from '../../model/words';
import type { Mistakes } from '../../solver/mistakes';
import { BLANK_PAGE, type Hint } from '../hint';

export function wrongEntries(position: Position, { cells, together }: Mistakes): Hint {
  const words = new Wording(position);
  const entries = cells.map((at) => `the ${words.digit(position.grid[at])} in ${words.cell(at)}`);
  return repair(position, cells, {
    heading: 'Wrong entry',
    fault: `${countOf(cells.length, 'entry is', 'entries are')} wrong.`,
    why: `No solution has ${listOf(entries)}${together ? ' together with the entries before it' : ''}.`,
    next: 'Clear',
    message: `Cleared ${words.cells(cells)}.`,
  });
}

export function changedGivens(position: Position, cells: readonly number[]): Hint {
  const words = new Wording(position);
  const givens = cells.map((at) => `${words.digit(position.givens[at])} in ${words.cell(at)}`);
  return repair(position, cells, {
    heading: 'Changed given',
    fault: `${countOf(cells.length, 'given has', 'givens have')} been changed.`,
    why: `The puzzle gives ${listOf(givens)}.`,
    next: 'Restore',
    message: `Restored ${words.cells(cells)}.`,
  });
}

type Phrases = Record<'heading' | 'fault' | 'why' | 'next' | 'message', string>;

function repair(position: Position, cells: readonly number[], wording: Phrases): Hint {
  const { heading, fault, why, next, message } = wording;
  const { boxes, rows } = geometryOf(position.rules);
  const houses = (boxes.length > 0 ? boxes : rows).filter((house) =>
    cells.some((cell) => house.cells.includes(cell)),
  );
  const text = `${fault} Look at ${listOf(houses.map(({ name }) => name))}.`;
  return {
    pages: [
      { ...BLANK_PAGE, stage: 'where', heading, text, next: 'Show Where', houses },
      { ...BLANK_PAGE, stage: 'why', heading, text: why, next, cells },
    ],
    steps: [],
    outcome: cells.reduce((now, cell) => applyMove(now, { kind: 'clear', cell }), position),
    message,
  };
}
