import { CELLS } from '../../model/houses';
import { marksIn, readGrid, rowCount, unreadableGrid } from '../grids/grid';
import { spanOfLine, type Line } from '../lines/line';
import { BAD, delimiterOf, fieldsIn, symbolsIn, wordsOf, type Token } from '../lines/symbols';
import type { WrittenGrid } from '../puzzle';

/** In a section whose content is not a grid of digits, any of these lines is one of its rows. */
export function isSectionRow({ kind }: Line): boolean {
  return kind !== 'empty' && kind !== 'comment' && kind !== 'rule' && kind !== 'section';
}

/** A [PencilMarks] section: nine rows of nine fields or words, each a cell's marks run together. */
export function readPencilMarks(section: readonly Line[]): WrittenGrid | undefined {
  const lines = section.filter(isSectionRow);
  if (lines.length === 0) return undefined;
  if (lines.length > 9) return unreadableGrid(rowCount(lines)[0], lines.map(spanOfLine));
  const delimited = lines.some(({ body }) => /[,;\t]/.test(body));
  const rows = lines.map(({ body }) => {
    const cells = delimited
      ? fieldsIn(body, delimiterOf(body, 2) ?? ',')
      : wordsOf(symbolsIn(body));
    return cells.map((symbols) => asOneCell(body, symbols));
  });
  const grid = readGrid(lines, { dialect: 'fields', rows });
  const marks = CELLS.map((cell) => {
    const row = Math.floor(cell / 9);
    const field = grid.spanOf(cell) && rows[row][cell % 9];
    return field ? marksIn(lines[row].body.slice(field.start, field.end)) : 0;
  });
  return { ...grid, marks, blank: delimited ? '' : '.' };
}

/** Only a stray character is at fault, not the marks around it, so that its fix loses none. */
function asOneCell(body: string, symbols: readonly Token[]): Token {
  const [start, end] = [symbols[0].start, symbols[symbols.length - 1].end];
  return symbolsIn(body, start, end).find(({ digit }) => digit === BAD) ?? { start, end, digit: 0 };
}
