/** What Copy as One Line and Copy as Link put on the clipboard. */
import { toLine } from '../../model/digits';
import { type Position, startOf } from '../../model/position';
import { plainRules, rulesKey } from '../../model/rules';
import { type Puzzle, withDoubts } from '../../text/puzzle';
import type { Point } from '../../text/write/edits';
import { linkOf } from '../../text/write/link';
import { requireColours } from '../../text/write/position';
import { cellAtCursor } from '../document/cells';

export interface Clipping {
  readonly text: string;
  /** Says what was copied. */
  readonly message: string;
  readonly losesRules: boolean;
}

export function copyAsLine(puzzle: Puzzle, cursor: Point): Clipping {
  const { position, what } = partToCopy(puzzle, cursor);
  const { rules, grid } = position;
  const losesRules = rulesKey(rules) !== rulesKey(plainRules(rules.shape.size));
  const warning = losesRules ? ' It cannot hold the rules; Copy as Link keeps them.' : '';
  return { text: toLine(grid), message: `Copied ${what} as one line.${warning}`, losesRules };
}

/** Throws an `UnwritableError` if a link cannot hold the puzzle. */
export function copyAsLink(puzzle: Puzzle, cursor: Point): Clipping {
  const { position, what } = partToCopy(puzzle, cursor);
  if (position === puzzle.position) requireColours(puzzle);
  const text = linkOf(withDoubts(puzzle, position), puzzle);
  return { text, message: `Copied ${what} as a SudokuPad link.`, losesRules: false };
}

/** The givens or, with the cursor in a game's state, the game as it stands. */
function partToCopy(puzzle: Puzzle, cursor: Point): { position: Position; what: string } {
  const { position, stateText } = puzzle;
  if (stateText && cellAtCursor(puzzle, cursor)?.grid === stateText)
    return { position, what: 'the givens and the entries' };
  const { givens, rules, symbols } = position;
  return { position: startOf(givens, rules, symbols), what: 'the givens' };
}
