/** The ways to cut a grid's rows into cells. A new layout is one entry of `CUTTERS`. */
import { candidateWords, isCandidateRow, isCandidates } from '../lines/cells';
import type { Line } from '../lines/line';
import type { SourceLine } from '../lines/source';
import {
  ANY_BAR,
  commonest,
  delimiterOf,
  fieldsIn,
  isBlank,
  isEmptyField,
  symbolsIn,
  wordsIn,
  type Token,
} from '../lines/tokens';
import type { Dialect } from '../puzzle';
import { couldBeCell } from './alphabet';
import { readColumns } from './columns';
import { unlabelled } from './labels';

export interface CellReading {
  readonly dialect: Dialect;
  /** The part of each line that holds the cells. */
  readonly sources: readonly SourceLine[];
  readonly rows: readonly (readonly Token[])[];
  readonly isLabelled?: boolean;
}

type Cutter = (rows: readonly string[], size: number) => Token[][] | undefined;

/** Plainest first, because the first of equally good readings wins. */
const CUTTERS: readonly (readonly [Dialect, Cutter])[] = [
  ['symbols', (rows) => rows.map((row) => symbolsIn(row))],
  ['symbols', cutAtHyphens],
  ['symbols', (rows) => cutWithout('+', rows)],
  ['symbols', (rows) => cutWithout('*', rows)],
  ['candidates', cutCandidates],
  ['symbols', (rows) => rows.map((row) => wordsIn(row).map(withoutEmphasis))],
  ['fields', cutFields],
  ['columns', readColumns],
];

/**
 * The reading under which the most rows are whole. All rows are cut alike, so a row with a cell
 * too many or too few cannot pass as another layout.
 */
export function chooseReading(lines: readonly Line[], size: number): CellReading {
  const rows = lines.map(({ symbols }) => symbols);
  let best: CellReading = { dialect: 'symbols', sources: lines.map(({ body }) => body), rows };
  let most = score(best, size);
  if (most === lines.length) return best;
  const whole = lines.map((line) => cellsOf(line, size));
  // If most rows have too few symbols, blanks are not written. Skip the cutters that need them.
  const isSparse =
    lines.filter(({ symbols }) => symbols.length < size).length * 2 > lines.length &&
    lines.every((line) => line.whole === line.body);
  for (const sources of [...unlabelled(whole), whole]) {
    const texts = sources.map(({ text }) => text);
    for (const [dialect, cut] of CUTTERS) {
      if (isSparse && dialect === 'symbols') continue;
      const cells = cut(texts, size);
      const reading = cells && { dialect, sources, rows: cells, isLabelled: sources !== whole };
      if (reading && score(reading, size) > most) [best, most] = [reading, score(reading, size)];
      if (most === lines.length) return best;
    }
  }
  return best;
}

export function isMostlyWhole({ rows }: CellReading, size: number): boolean {
  return rows.filter(({ length }) => length === size).length * 2 > rows.length;
}

/** Whether blanks are spaces with no frame around them, so that an editor may have cut rows short. */
export function mayBeTrimmed({ dialect, sources }: CellReading): boolean {
  return dialect === 'columns' && !sources.some(({ text }) => ANY_BAR.test(text));
}

/** Only the grid's size shows whether a `#` starts a comment, or a word is a prompt. */
function cellsOf({ body, whole, core, widths }: Line, size: number): SourceLine {
  if (!core && whole === body) return body;
  if (Object.values(widths).includes(size) && core?.widths.symbols !== size) return body;
  if (core && Object.values(core.widths).includes(size)) return core.body;
  if (whole === body) return body;
  const hasCellsPastMarker =
    whole.text.trimEnd().length <= size ||
    [symbolsIn(whole.text), wordsIn(whole.text)].some((all) => all.length === size);
  return hasCellsPastMarker ? whole : body;
}

/** A row with a bad cell counts for less than a sound one, but for more than half. */
const WITH_BAD_CELL = 0.75;
/** A tiny penalty that only breaks ties, so that errors are worded by the nearest reading. */
const PER_SPARE_CELL = -0.001;

function score({ rows, dialect }: CellReading, size: number): number {
  const isSound = ({ text }: Token): boolean =>
    couldBeCell(text, size) || (dialect === 'candidates' && isCandidates(text));
  let sum = 0;
  for (const row of rows) {
    if (row.length !== size) sum += Math.abs(row.length - size) * PER_SPARE_CELL;
    else sum += row.every(isSound) ? 1 : WITH_BAD_CELL;
  }
  return sum;
}

/** `*5*` or `__12__`, where each word or field is one cell. */
function withoutEmphasis(token: Token): Token {
  const [, marks, text] = /^(\*{1,2}|_{1,2})([^\W_]{1,2})\1$/.exec(token.text) ?? [];
  return text ? { start: token.start + marks.length, end: token.end - marks.length, text } : token;
}

/** `4-7-0` or `470 - 900`, in most rows. The hyphen of `-1` separates nothing. */
function cutAtHyphens(rows: readonly string[]): Token[][] | undefined {
  const separates = (row: string): boolean =>
    /[^\s,;[-]-[^\s,;\]-]|\s-\s/.test(row) && !/[\s,;[]-\d/.test(row);
  return rows.filter(separates).length >= rows.length - 1 ? cutWithout('-', rows) : undefined;
}

/**
 * Treats a character such as `*` as a separator and not a cell, if all rows but one at most have
 * it.
 */
function cutWithout(separator: string, rows: readonly string[]): Token[][] | undefined {
  if (rows.filter((row) => !row.includes(separator)).length > 1) return undefined;
  return rows.map((row) => symbolsIn(row.replaceAll(separator, ' ')));
}

/** Each word is one cell: a digit, an entry such as `u5`, or several candidates. */
function cutCandidates(rows: readonly string[], size: number): Token[][] | undefined {
  if (size !== 9 || !rows.some(isCandidateRow)) return undefined;
  const words = rows.map(candidateWords);
  const texts = words.flat().map(({ text }) => text);
  // One or two words of two digits are typos in a solved grid.
  const several = texts.filter((text) => /\d.*\d/.test(text)).length;
  const isMeant = several > 2 || texts.some((text) => /^u\d$/.test(text));
  return isMeant && !texts.some((text) => /^[.0]$/.test(text)) ? words : undefined;
}

/** Delimited fields, where an empty one is a blank. */
function cutFields(texts: readonly string[], size: number): Token[][] | undefined {
  const delimiter = commonest(texts.map((text) => delimiterOf(text, size - 1)));
  if (delimiter === undefined) return undefined;
  // Among padded fields, `||` is one heavy bar and holds no cell.
  const isPadded = delimiter === '|' && texts.every((text) => text.includes('|| '));
  const rows = texts.map((text) =>
    fieldsIn(text, delimiter)
      .filter((field) => !isPadded || field.text !== '')
      .map(withoutEmphasis),
  );
  const spare = Math.max(0, commonest(rows.map(({ length }) => length)) - size);
  const writesBlanks = rows.some((row) =>
    row.some(({ text }) => text !== '' && text !== ' ' && (isBlank(text) || text === '-1')),
  );
  if (spare === 0 && !writesBlanks) return rows;
  const whole = rows.filter(({ length }) => length === size + spare);
  const emptyAtStart = (all: readonly Token[][]): number =>
    Math.min(...all.map((row) => [...row.map(isEmptyField), false].indexOf(false)));
  const [left, right] = [whole, whole.map((row) => row.toReversed())].map(emptyAtStart);
  // Where blanks are written out, an empty last field is a trailing separator and no cell.
  const isEmptyOnlyAtEnds = whole.every((row) => !row.slice(0, -1).some(isEmptyField));
  if (spare === 0 && (right > 0 || isEmptyOnlyAtEnds)) return undefined;
  // Margins count only if every row has them and it is clear on which side they are.
  const [least, most] = [Math.max(0, spare - right), Math.min(spare, left)];
  const isFramed = delimiter === '|' && spare >= 2 && least <= spare - 1 && most >= spare - 1;
  const margin = isFramed ? spare - 1 : least === most ? most : undefined;
  if (margin === undefined) return rows;
  return rows.map((row) => {
    const cells = row.slice(margin, Math.max(0, row.length - spare + margin));
    return row.filter((field) => cells.includes(field) || !isEmptyField(field));
  });
}
