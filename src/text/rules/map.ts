/** The grid of symbols in `[Regions]` and `[Cages]`. */
import { countOf } from '../../model/words';
import { majority } from '../lines/tokens';
import type { Problem, Span } from '../problem';
import type { LineText } from './sections';
import { isSupported, square } from './shape';
import { badRule, spanOver, wordsIn, type Word } from './words';

const SEPARATED = /[^\s,;|[\]\u2500-\u257f]+/g;
const SINGLE = /[^\s,;|[\]\u2500-\u257f]/gu;
/** An empty line, or one of a frame. */
const NO_ROW = /^[\s,;|[\]+=\u2500-\u257f-]*$/;

export function mapRows(lines: readonly LineText[]): LineText[] {
  return lines.filter(({ text }) => !NO_ROW.test(text));
}

/** The size that a map has if it is whole, which need not be an integer if it is not. */
export function sizeOfMap(rows: readonly LineText[]): number {
  if (rows.length !== 1) {
    // A map that has lost or gained a row keeps the size that its rows show.
    const width = majority(rows.map((row) => symbolsIn(row, rows.length).length));
    return width !== undefined && Math.abs(width - rows.length) === 1 ? width : rows.length;
  }
  const separated = Math.sqrt(wordsIn(rows[0], SEPARATED).length);
  const single = Math.sqrt(wordsIn(rows[0], SINGLE).length);
  // Sixteen groups of sixteen letters are the rows of a 16x16, not the cells of a 4x4.
  return isSupported(separated) && single !== separated ** 2 ? separated : single;
}

/** The symbol of each cell, from one row a line or from one line for all. */
export function readMap(rows: readonly LineText[], size: number, header: Span): Word[] | Problem {
  const isOneLine = rows.length === 1;
  const needs = (count: number): string => `a ${square(size)} grid needs ${count}`;
  if (!isOneLine && rows.length !== size)
    return badRule(`This map has ${countOf(rows.length, 'row')}; ${needs(size)}.`, header);
  const length = isOneLine ? size * size : size;
  const cells: Word[] = [];
  for (const row of rows) {
    const symbols = symbolsIn(row, length);
    if (symbols.length !== length) {
      const has = `has ${countOf(symbols.length, 'cell')}; ${needs(length)}.`;
      return badRule(`This ${isOneLine ? 'map' : 'row of the map'} ${has}`, spanOver(symbols));
    }
    cells.push(...symbols);
  }
  return cells;
}

/** The cells of each symbol. */
export function cellsBySymbol(symbols: readonly string[]): Map<string, number[]> {
  const cells = new Map<string, number[]>();
  symbols.forEach((symbol, cell) => cells.set(symbol, [...(cells.get(symbol) ?? []), cell]));
  return cells;
}

/** Symbols stand apart or run together: the reading that comes nearer to the length is meant. */
function symbolsIn(row: LineText, length: number): Word[] {
  const [separated, single] = [wordsIn(row, SEPARATED), wordsIn(row, SINGLE)];
  const isSeparated = Math.abs(separated.length - length) < Math.abs(single.length - length);
  return isSeparated ? separated : single;
}
