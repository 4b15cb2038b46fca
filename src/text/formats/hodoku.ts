/** HoDoKu's library line: `:code:digits:cells:removed::`. */
import { setOf } from '../../model/bits';
import { blankGrid, STANDARD_SYMBOLS } from '../../model/digits';
import { alphabetFrom } from '../grids/alphabet';
import { CLASSIC_SIZE, spelledCut, type Cut } from '../grids/cut';
import { cutRun } from '../grids/one-line';
import { spell } from '../grids/spell';
import type { SourceLine } from '../lines/source';
import { symbolsIn } from '../lines/tokens';
import { marksAfterRemoving } from './simple-sudoku';

const LIBRARY_LINE = /^(\s*:\d{4}[-\w]*:[^:]*:)([^:]*)(?::([^:]*))?/;
/** A candidate that was removed: its digit, row and column. */
const REMOVED = /([1-9])([1-9])([1-9])/g;

export function readHodoku(source: SourceLine): Cut[] | undefined {
  const match = LIBRARY_LINE.exec(source.text);
  if (!match) return undefined;
  const [, head, cells, list = ''] = match;
  const run = symbolsIn(source.text, head.length, head.length + cells.length);
  const cut = cutRun(source, run, CLASSIC_SIZE, true);
  const grid = spell(cut, alphabetFrom(CLASSIC_SIZE, STANDARD_SYMBOLS));
  const removed = blankGrid(CLASSIC_SIZE).slice();
  for (const found of list.matchAll(REMOVED)) {
    const [, digit, row, column] = found.map(Number);
    removed[(row - 1) * CLASSIC_SIZE + column - 1] |= setOf(digit);
  }
  return [spelledCut({ ...grid, marks: marksAfterRemoving(grid.digits, removed) })];
}
