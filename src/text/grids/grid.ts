import { setOf, type DigitSet } from '../../model/bits';
import { CELLS } from '../../model/houses';
import { countOf } from '../../model/words';
import { spanIn, spanOfLine, type Line } from '../lines/line';
import { BAD, type Token } from '../lines/symbols';
import type { Problem, Span } from '../problem';
import type { CellSpan, WrittenGrid } from '../puzzle';
import { blankOf, chooseReading, type Reading } from './dialects';

const NO_DIGITS = CELLS.map(() => 0);

/** Reads rows as one grid. Rows that are whole are read even if others are not. */
export function readGrid(
  lines: readonly Line[],
  reading: Reading = chooseReading(lines),
): WrittenGrid {
  const tokenAt = (cell: number): Token | undefined => {
    const row = reading.rows[Math.floor(cell / 9)];
    return row?.length === 9 ? row[cell % 9] : undefined;
  };
  const textAt = (cell: number): string => {
    const token = tokenAt(cell);
    return token ? lines[Math.floor(cell / 9)].body.slice(token.start, token.end) : '';
  };
  const candidates = reading.dialect === 'candidates';
  return {
    dialect: reading.dialect,
    digits: CELLS.map((cell) => Math.max(0, tokenAt(cell)?.digit ?? 0)),
    blank: blankOf(reading, lines),
    rows: lines.map(spanOfLine),
    lines: lines.map(({ line }) => ({ line, role: 'row' })),
    problems: [
      ...reading.rows.flatMap((row, index) => rowProblems(lines[index], row, index)),
      ...rowCount(lines),
    ],
    foreign: candidates || lines.some(isData),
    marks: candidates
      ? CELLS.map((cell) => (tokenAt(cell)?.digit === 0 ? marksIn(textAt(cell)) : 0))
      : undefined,
    entries: candidates ? CELLS.filter((cell) => textAt(cell).startsWith('u')) : undefined,
    spanOf: (cell) => {
      const token = tokenAt(cell);
      return token && cellSpan(lines[Math.floor(cell / 9)], token);
    },
  };
}

/** Part of JSON, XML or a program, whose syntax our edits could break. */
export function isData({ literal, body }: Line): boolean {
  return (
    literal === true || /[[{<]/.test(body) || /^\s*["'][^,;]{9,}["'],?\s*$/.test(body.slice(0, 200))
  );
}

export function marksIn(text: string): DigitSet {
  return (text.match(/[1-9]/g) ?? []).reduce((set: number, digit) => set | setOf(Number(digit)), 0);
}

/** Stands for text that is no grid at all. */
export function unreadableGrid(
  problem: Problem,
  rows: readonly Span[] = [problem.span],
): WrittenGrid {
  return {
    dialect: 'symbols',
    digits: NO_DIGITS,
    rows,
    lines: rows.map(({ line }) => ({ line, role: 'row' })),
    problems: [problem],
    foreign: false,
    spanOf: () => undefined,
  };
}

export function cellSpan(line: Line, { start, end }: Token): CellSpan {
  const { length } = line.body;
  if (end <= length) return spanIn(line, start, end);
  return { ...spanIn(line, length, length), padding: start - length };
}

export function badCell(line: Line, token: Token, cell?: number): Problem {
  const message = `${quoted(line.body.slice(token.start, token.end))} is not a digit or a blank.`;
  return { code: 'bad-cell', message, span: cellSpan(line, token), cell };
}

/** Only a short word is repeated back, as a notification would make a link of longer text. */
function quoted(text: string): string {
  const [first, ...others] = text;
  if (others.length > 0) return /^[\w /.+-]{2,20}$/.test(text) ? `"${text}"` : 'This text';
  const code = (first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}]/u.test(first) ? `U+${code}` : `"${first}"`;
}

function rowProblems(line: Line, row: readonly Token[], index: number): Problem[] {
  if (row.length !== 9) {
    const message = `Row ${index + 1} has ${countOf(row.length, 'cell')}; a row has 9.`;
    return [{ code: 'row-length', message, span: spanOfLine(line) }];
  }
  return row.flatMap((token, column) =>
    token.digit === BAD ? badCell(line, token, index * 9 + column) : [],
  );
}

export function rowCount(lines: readonly Line[]): Problem[] {
  if (lines.length === 9) return [];
  const rows = countOf(lines.length, 'row');
  const message =
    lines.length > 13
      ? `These ${rows} have nothing between them, and do not divide into grids of 9.`
      : `This grid has ${rows}; a grid has 9.`;
  return [{ code: 'row-count', message, span: spanOfLine(lines[lines.length - 1]) }];
}
