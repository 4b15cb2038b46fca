/** What the first rows of a grid say about the rest: its size, and what a row looks like. */
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import { CLASSIC_SIZE } from '../grids/cut';
import { unlabelled } from '../grids/labels';
import { chooseReading, isMostlyWhole, type CellReading } from '../grids/readings';
import { isGap, WAYS, type Line, type Widths } from '../lines/line';
import { isDecimal, majority } from '../lines/tokens';
import type { LineWindow } from '../lines/window';
import type { LinePlace } from './segment';
import { MAX_ROWS, sizeOf, type Rows, type Sizes } from './size';

export interface Form {
  readonly size: number;
  /** How many grids stand side by side. */
  readonly copies: number;
  /** The widths that most rows share. Rows whose blanks are spaces may share none. */
  readonly widths: Partial<Widths>;
  /** The first rows. */
  readonly sample: readonly Line[];
  readonly reading: CellReading;
  /** The part of a line that is a row, if the line is written like the grid's first row. */
  rowIn(line: Line): Line | undefined;
}

/** With fewer rows to go by, one heading among them could decide what a row looks like. */
const MIN_SAMPLE = 3;
/**
 * The most lines in a row that can be skipped inside a grid: a band of empty rows, each with an
 * empty line under it, and then a dividing line.
 */
const MAX_MISSES = 8;
const PADDED_ROW = /^(?=.* {2})[1-9 ]{9}$/;

/** Undefined if no grid can start at this line. */
export function formAt({ lines, free, at }: LinePlace, known: Sizes): Form | undefined {
  const rowIn = rowFinder(lines, at);
  if (!rowIn) return undefined;
  const first = rowsFrom(lines, at, rowIn, (rows, isAtGap) => {
    if (!isAtGap) return rows.length >= CLASSIC_SIZE;
    if (rows.length > 0 && rows.every(({ text }) => PADDED_ROW.test(text))) return true;
    return rows.filter(isWide).length >= MIN_SAMPLE || rows.length >= MIN_SAMPLE * 2;
  }).rows;
  const wide = first.filter(isWide);
  const sample = wide.length * 2 > first.length ? wide : first;
  const widths: Partial<Record<keyof Widths, number>> = {};
  for (const way of WAYS) widths[way] = majority(sample.map((row) => row.widths[way]));
  const form = (size: number, copies: number = 1): Form => {
    return { size, copies, widths, sample, reading: chooseReading(sample, size), rowIn };
  };
  const classic = form(known.declared ?? CLASSIC_SIZE);
  const isPlainly =
    isMostlyWhole(classic.reading, classic.size) && classic.reading.dialect !== 'columns';
  if (known.declared && widths.symbols !== known.declared * 2) return classic;
  if (isPlainly && !hasLabels(sample)) return classic;
  const upTo = (count: number): Rows => rowsFrom(lines, at, rowIn, (rows) => rows.length >= count);
  // A 10x10's first column may read 1, 2, 3 by chance and look like labels, but not for nine rows.
  const isNineWide = isPlainly && hasLabels(upTo(CLASSIC_SIZE).rows);
  // An 8x8 with labels is nine wide too, but has no 9.
  if (isNineWide && sample.some(({ text }) => text.includes('9'))) return classic;
  const { size, copies } = sizeOf(
    withBlanksAbove(upTo(MAX_ROWS), lines.slice(free, at)),
    widths,
    isNineWide,
    known,
  );
  return size === classic.size && copies === 1 ? classic : form(size, copies);
}

function withBlanksAbove(rows: Rows, above: readonly Line[]): Rows {
  const blanks = above.slice(above.findLastIndex((line) => !isGap(line)) + 1).filter(mayBeEmptyRow);
  return { ...rows, blanksAt: rows.blanksAt.map((count) => count + blanks.length) };
}

/** Whether a line may be a row of blanks: `|   |   |` or `- - - -`, but not a solid `-------`. */
function mayBeEmptyRow(line: Line): boolean {
  return (
    line.kind === 'hollow' ||
    (fillOf(line) !== undefined && (line.widths.words > 1 || /[_*]/.test(line.text)))
  );
}

function hasLabels(rows: readonly Line[]): boolean {
  return unlabelled(rows.map(({ body }) => body)).length > 0;
}

function isWide({ symbols }: Line): boolean {
  return symbols.length >= MIN_SIZE;
}

/**
 * How to find the row in each line of the grid that starts here. Usually it is the whole line. But
 * every row may follow a prefix, such as a log's, or all rows may be empty.
 */
function rowFinder(lines: LineWindow, at: number): Form['rowIn'] | undefined {
  const line = lines.at(at);
  if (line.kind === 'cells') {
    // Beside a row whose blanks may be spaces, a line of as many spaces is a row too.
    const blankRow = /^[1-9 ]{9}$/.test(line.text) ? ' '.repeat(CLASSIC_SIZE) : undefined;
    return (other) => (other.kind === 'cells' || other.text === blankRow ? other : undefined);
  }
  const find = line.core ? prefixedRow : emptyRow;
  if (!find(line)) return undefined;
  for (let next = at + 1, count = 1; count < MIN_SAMPLE; next++) {
    const other = lines.at(next);
    if (find(other)?.widths.symbols === find(line)?.widths.symbols) count++;
    else if (!isGap(other) || next > at + MIN_SAMPLE * 2) return undefined;
  }
  // Empty rows at the top of a grid with digits are found from its first line of cells.
  for (let next = at; find === emptyRow && next < at + CLASSIC_SIZE * 2; next++) {
    if (lines.at(next).kind === 'cells') return undefined;
    if (!find(lines.at(next)) && lines.at(next).kind !== 'rule') break;
  }
  return find;
}

function prefixedRow({ core }: Line): Line | undefined {
  return core && core.symbols.length >= CLASSIC_SIZE && !isDecimal(core.text) ? core : undefined;
}

function emptyRow(line: Line): Line | undefined {
  const isSpaces = line.kind === 'empty' && line.text.length >= CLASSIC_SIZE;
  return line.kind === 'hollow' || isSpaces || fillOf(line) ? line : undefined;
}

/**
 * The character that a line such as `_________` repeats, if it has a length that a row can have.
 */
export function fillOf({ kind, symbols }: Line): string | undefined {
  if (kind !== 'rule' || symbols.length < MIN_SIZE || symbols.length > MAX_SIZE) return undefined;
  const [{ text }] = symbols;
  return symbols.every((symbol) => symbol.text === text) ? text : undefined;
}

/** Collects rows until there are enough. Text among them may be a damaged row, so it is skipped. */
function rowsFrom(
  lines: LineWindow,
  from: number,
  rowIn: Form['rowIn'],
  isEnough: (rows: readonly Line[], isAtGap: boolean) => boolean,
): Rows {
  const [rows, gapsAt, blanksAt]: [Line[], number[], number[]] = [[], [], []];
  let blanks = 0;
  for (let at = from, misses = 0; misses <= MAX_MISSES && !isEnough(rows, false); at++) {
    const line = lines.at(at);
    const row = rowIn(line);
    const isBlank = !row && mayBeEmptyRow(line) && blanks < MAX_SIZE;
    if (isBlank) blanks++;
    misses = row || isBlank ? 0 : misses + 1;
    if (row) rows.push(row);
    else if (!isGap(line) && line.kind !== 'text') break;
    else {
      gapsAt.push(rows.length);
      blanksAt.push(blanks);
      if (line.kind !== 'rule' && line.kind !== 'hollow' && isEnough(rows, true)) break;
    }
  }
  return { rows, gapsAt: [...gapsAt, rows.length], blanksAt: [...blanksAt, blanks] };
}
