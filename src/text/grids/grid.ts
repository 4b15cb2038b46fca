import { setOf, type DigitSet } from '../../model/bits';
import { blankGrid } from '../../model/digits';
import { range } from '../../model/shape';
import { isCandidates } from '../lines/cells';
import type { Line } from '../lines/line';
import { spanIn, spanOf, type SourceLine } from '../lines/source';
import type { Token } from '../lines/tokens';
import type { CellSpan, GridLine, WrittenGrid } from '../puzzle';
import { drawnBoxes, hasChoiceOfBoxes } from './boxes';
import { clashesIn } from './clashes';
import type { Cut } from './cut';
import { rowCount, rowLength } from './faults';
import { chooseReading, mayBeTrimmed, type CellReading } from './readings';

/** The lines of one grid, as the segmenter found them. */
export interface GridText {
  readonly size: number;
  readonly rows: readonly Line[];
  /** What stands between each row and the next, as equal strings where it is alike. */
  readonly gaps: readonly string[];
  readonly lines: readonly GridLine[];
  /** Its lines hold another grid too. */
  readonly isBesideAnother?: boolean;
}

/** Cuts rows into one grid. Rows that are whole are read even if others are not. */
export function cutGrid(text: GridText, reading = chooseReading(text.rows, text.size)): Cut {
  const { size, rows: lines, gaps } = text;
  const { dialect, rows, sources, isLabelled } = reading;
  const tokenAt = (cell: number): Token | undefined => {
    const row = rows.at(Math.floor(cell / size));
    return row?.length === size ? row[cell % size] : undefined;
  };
  const spans = lines.map((line, row) => spanOf(isLabelled ? line.body : sources[row]));
  const problems = rows.flatMap(({ length }, row) =>
    length === size ? [] : rowLength(row, length, size, spans[row]),
  );
  if (rows.length !== size)
    problems.push(rowCount(rows.length, size, spans[rows.length - 1], mayBeTrimmed(reading)));
  const isShifted = rows.length !== size && wouldMislead(rows, size);
  const texts = blankGrid(size).map((_, cell) => (isShifted ? undefined : tokenAt(cell)?.text));
  const hasMargins =
    isLabelled ||
    text.isBesideAnother ||
    lines.some(({ core, body }, row) => sources[row] === core?.body || body.pieces);
  const grid: WrittenGrid = {
    dialect,
    digits: blankGrid(size),
    rows: spans,
    lines: withoutFalseComments(text, sources),
    hasMargins,
    problems,
    foreign: dialect === 'candidates' || lines.some(isData),
    spanOf: (cell) => {
      const token = tokenAt(cell);
      return token && cellSpan(sources[Math.floor(cell / size)], token);
    },
  };
  if (dialect === 'candidates') return withCandidates({ size, texts, grid });
  const boxes = hasChoiceOfBoxes(size) ? drawnBoxes(reading, gaps, size) : undefined;
  return { size, texts, grid, boxes };
}

/** Rows below a missing or spare one are in the wrong boxes, where they would clash falsely. */
function wouldMislead(rows: CellReading['rows'], size: number): boolean {
  const clashes = clashesIn(rows, size);
  return rows.length > size || (clashes.inBox && !clashes.inColumn);
}

/** A `#` that turned out to be a cell starts no comment. */
function withoutFalseComments(
  { lines, rows }: GridText,
  sources: readonly SourceLine[],
): GridLine[] {
  return lines.map((line) => {
    if (line.role !== 'row' || line.commentAt === undefined) return line;
    const row = rows.findIndex(({ whole }) => whole.line === line.line);
    return row >= 0 && sources[row] === rows[row].whole ? { line: line.line, role: 'row' } : line;
  });
}

/** A word of several digits is a cell's marks. Other characters in it are a forum's annotations. */
function withCandidates({ size, texts, grid }: Cut): Cut {
  const digitsOf = texts.map((text) =>
    text && isCandidates(text) ? text.replace(/\D/g, '') : text,
  );
  const isOpen = (cell: number): boolean => /^\d\d+$/.test(digitsOf[cell] ?? '');
  const cells = range(size * size);
  const marks = cells.map((cell) => (isOpen(cell) ? marksIn(digitsOf[cell] ?? '') : 0));
  const entries = cells.filter((cell) => /^u\d$/.test(texts[cell] ?? ''));
  return {
    size,
    texts: cells.map((cell) => (isOpen(cell) ? '.' : digitsOf[cell])),
    grid: { ...grid, marks, entries },
  };
}

/** Part of JSON, XML or a program, whose syntax our edits could break. */
export function isData({ isValue, text, core }: Line): boolean {
  if (isValue) return true;
  if (core) return /<\/?\p{L}|["']/u.test(text);
  return /[[{<]/.test(text) || /^\s*["'][^,;]{9,}["'],?\s*$/.test(text.slice(0, 200));
}

/** The digits 1 to 9 in a text. */
export function marksIn(text: string): DigitSet {
  return (text.match(/[1-9]/g) ?? []).reduce((set: number, digit) => set | setOf(Number(digit)), 0);
}

export function cellSpan(source: SourceLine, { start, end }: Token): CellSpan {
  const { length } = source.text;
  if (end <= length) return spanIn(source, start, end);
  return { ...spanIn(source, length, length), padding: start - length };
}
