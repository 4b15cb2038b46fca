import { digitsIn } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { geometryOf } from '../../model/geometry';
import { listOf } from '../../model/words';
import type { Span } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import type { Point } from '../../text/write/edits';
import { cellUnder } from '../document/cells';

/** A cell's name and, if it is empty, the digits that its row, column and box leave for it. */
export function hoverAt(puzzle: Puzzle, point: Point): { text: string; span: Span } | undefined {
  const found = cellUnder(puzzle, point);
  if (!found) return undefined;
  const { grid, cell, span } = found;
  const { rules, symbols } = puzzle.position;
  const geometry = geometryOf(rules);
  if (grid.digits[cell]) return { text: geometry.cellName(cell), span };
  const digits = digitsIn(candidatesAt(geometry, grid.digits, cell)).map((it) => symbols[it]);
  const options = digits.length > 0 ? `can be ${listOf(digits, 'or')}` : 'has no digit that fits';
  return { text: `${geometry.cellName(cell)} ${options}`, span };
}
