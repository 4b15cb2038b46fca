import { isCandidateRow } from '../lines/classify';
import { unlabelled } from '../lines/labels';
import type { Line } from '../lines/line';
import {
  BAD,
  countBad,
  delimiterOf,
  fieldsIn,
  isEmptyField,
  isSpace,
  symbolsIn,
  wordsOf,
  type Token,
} from '../lines/symbols';
import type { Dialect } from '../puzzle';
import { readColumns } from './columns';

/** One way to cut a grid's rows into cells. */
export interface Reading {
  readonly dialect: Dialect;
  readonly rows: readonly (readonly Token[])[];
}

type Reader = (bodies: readonly string[]) => Token[][] | undefined;

/** Plainest first, because the first of equally good readings wins. */
const READERS: readonly (readonly [Dialect, Reader])[] = [
  ['symbols', (bodies) => bodies.map((body) => symbolsIn(body))],
  ['symbols', readHyphenated],
  ['symbols', (bodies) => readWithout('+', bodies)],
  ['symbols', (bodies) => readWithout('*', bodies)],
  ['fields', readFields],
  ['candidates', readCandidates],
  ['columns', readColumns],
];

/**
 * The reading under which the most rows have nine cells. All rows are read the same way, so a
 * row with a cell too many or too few cannot pass as another layout.
 */
export function chooseReading(rows: readonly Line[]): Reading {
  let best: Reading = { dialect: 'symbols', rows: rows.map(({ symbols }) => symbols) };
  if (score(best.rows) === rows.length) return best;
  for (const bodies of [...unlabelled(rows), rows.map(({ body }) => body)]) {
    for (const [dialect, read] of READERS) {
      const cells = read(bodies);
      if (cells && score(cells) > score(best.rows)) best = { dialect, rows: cells };
    }
  }
  return best;
}

/** A point for each whole row. Near misses only settle which reading words the errors. */
function score(rows: Reading['rows']): number {
  const points = (row: readonly Token[]): number =>
    row.length === 9 ? (countBad(row) > 0 ? 0.75 : 1) : -Math.abs(row.length - 9) / 1000;
  return rows.reduce((sum, row) => sum + points(row), 0);
}

/** `4-7-0` or `470 - 900`, in every row. The hyphen of `-1` separates nothing. */
function readHyphenated(bodies: readonly string[]): Token[][] | undefined {
  const separates = (body: string): boolean =>
    /[^\s,;[-]-[^\s,;\]-]|\s-\s/.test(body) && !/[\s,;[]-\d/.test(body);
  return bodies.every(separates) ? readWithout('-', bodies) : undefined;
}

/** A character that is a cell elsewhere separates here, if every row has it. */
function readWithout(separator: string, bodies: readonly string[]): Token[][] | undefined {
  if (!bodies.every((body) => body.includes(separator))) return undefined;
  return bodies.map((body) => symbolsIn(body.replaceAll(separator, ' ')));
}

/** Delimited fields, where an empty one is a blank. */
function readFields(bodies: readonly string[]): Token[][] | undefined {
  const delimiter = commonest(bodies.map((body) => delimiterOf(body, 8)));
  if (delimiter === undefined) return undefined;
  // Among padded fields, `||` is one heavy bar and holds no cell.
  const padded = delimiter === '|' && bodies.every((body) => body.includes('|| '));
  const rows = bodies.map((body) =>
    fieldsIn(body, delimiter).filter(([{ start, end }]) => !padded || start < end),
  );
  const spare = Math.max(0, commonest(rows.map(({ length }) => length)) - 9);
  const emptyFields = (count: (fields: boolean[]) => number): number =>
    Math.min(
      ...rows.map((fields, row) => count(fields.map((field) => isEmptyField(bodies[row], field)))),
    );
  const leading = (empty: boolean[]): number => [...empty, false].indexOf(false);
  const most = Math.min(spare, emptyFields(leading));
  const least = Math.max(0, spare - emptyFields((empty) => leading(empty.reverse())));
  // Margins count only if every row has them and it is clear on which side they are.
  const framed = delimiter === '|' && spare >= 2 && least <= spare - 1 && most >= spare - 1;
  const left = framed ? spare - 1 : least === most ? most : undefined;
  return rows.map((fields) =>
    (left === undefined ? fields : fields.slice(left, fields.length - spare + left)).flat(),
  );
}

/** Each word is one cell: a digit, an entry such as `u5`, or several candidates. */
function readCandidates(bodies: readonly string[]): Token[][] | undefined {
  const symbols = bodies.map((body) => symbolsIn(body));
  const words = symbols.map(wordsOf);
  const several = words.flat().filter((word) => word.length > 1);
  const flagged = bodies.some((body) => /u[1-9]/.test(body));
  const hasBlank = symbols.flat().some(({ digit }) => digit === 0);
  const candidateRows = bodies.filter((body, row) => isCandidateRow(body, symbols[row]));
  if ((several.length < 3 && !flagged) || hasBlank || candidateRows.length * 2 <= bodies.length)
    return undefined;
  return words.map((row, index) =>
    row.map((word) => {
      const [{ start }, { end, digit }] = [word[0], word[word.length - 1]];
      if (/^u[1-9]$/.test(bodies[index].slice(start, end))) return { start, end, digit };
      return { start, end, digit: countBad(word) > 0 ? BAD : word.length > 1 ? 0 : digit };
    }),
  );
}

/** What a reading writes for an empty cell, if any of its cells shows that. */
export function blankOf({ dialect, rows }: Reading, lines: readonly Line[]): string | undefined {
  if (dialect === 'columns') return ' ';
  if (dialect === 'candidates') return undefined;
  for (const [index, row] of rows.entries()) {
    const blank = row.find(({ digit }) => digit === 0);
    const text = blank && lines[index].body.slice(blank.start, blank.end);
    if (text !== undefined) return text !== '' && isSpace(text) ? ' ' : text;
  }
  return undefined;
}

export function commonest<T>(values: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
