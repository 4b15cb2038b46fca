/** CSV and its kin, where each line holds a puzzle and perhaps an id, a solution or a rating. */
import { MIN_SIZE } from '../../model/shape';
import type { Cut } from '../grids/cut';
import { commentText } from '../lines/comments';
import type { Line } from '../lines/line';
import { isSquare } from '../lines/runs';
import { spanIn } from '../lines/source';
import { countChar, DELIMITERS, type Token } from '../lines/tokens';
import type { Field } from '../puzzle';

/** What a header line says about the lines under it. */
export interface Table {
  readonly delimiter: string;
  /** The header line as it is written. */
  readonly text: string;
  readonly names: readonly string[];
  /** Where each cell has a column: the first column and the length of each grid. */
  readonly grids?: readonly (readonly [number, number])[];
}

export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** A header of numbers names the cells of a whole grid only if it is longer than any row. */
const MIN_CELL_COLUMNS = 36;

/** The fields of a line, with their quotes. A delimiter inside quotes is part of its field. */
export function splitFields(text: string, delimiter: string): Token[] {
  const field = new RegExp(` *"(?:[^"]|"")*" *(?=[${delimiter}]|$)|[^${delimiter}]*`, 'y');
  const fields: Token[] = [];
  for (let from = 0; from <= text.length; from = field.lastIndex + 1) {
    field.lastIndex = from;
    const [raw] = field.exec(text) ?? [''];
    const start = from + raw.length - raw.trimStart().length;
    fields.push({ start, end: start + raw.trim().length, text: raw.trim() });
  }
  return fields;
}

function valueOf(text: string): string {
  return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Where a run stands in the text of its line. */
export function extentIn({ body, runs }: Line, { grid }: Cut): Extent {
  const [{ start, end }] = grid.rows;
  // Colour codes before the run have moved it.
  const run =
    body.pieces && runs?.find(([first]) => spanIn(body, first.start, first.end).start === start);
  if (run) return { start: run[0].start, end: run[run.length - 1].end };
  return { start: start - body.start, end: end - body.start };
}

/** The delimiter next to a puzzle. Undefined where only spaces set it apart. */
export function delimiterBeside(text: string, { start, end }: Extent): string | undefined {
  const before = /([,;\t|]) *["']?$/.exec(text.slice(Math.max(0, start - 8), start));
  const after = /^["']? *([,;\t|])/.exec(text.slice(end, end + 8));
  return (before ?? after)?.[1];
}

/** A line of names, if it has as many fields as the line of data under it. */
export function headerOver(header: Line, data: Line, puzzle: Extent): Table | undefined {
  const delimiter = delimiterBeside(data.text, puzzle);
  if (header.kind !== 'text' || header.isValue || delimiter === undefined) return undefined;
  const names = splitFields(header.text, delimiter).map(({ text }) => valueOf(text));
  const fits = names.length === splitFields(data.text, delimiter).length;
  return fits ? { delimiter, text: header.text, names } : undefined;
}

/** A header with a column for each cell, such as `id,r1c1,r1c2,…` or `,0,1,2,…`. */
export function headerOfCells({ text }: Line): Table | undefined {
  if (text.length < MIN_CELL_COLUMNS * 2) return undefined;
  const delimiter = DELIMITERS.find((char) => countChar(text, char) >= MIN_CELL_COLUMNS - 1);
  if (delimiter === undefined) return undefined;
  const names = splitFields(text, delimiter).map((field) => valueOf(field.text));
  if (new Set(names).size < names.length) return undefined;
  // Columns of one grid have names that differ only in their numbers, or in a row's letter too.
  const patterns = names.map((name) => name.replace(/\d+/g, '0').replace(/^[A-Y]0$/, 'A0'));
  const grids: [number, number][] = [];
  for (let first = 0, end = 1; first < names.length; first = end++) {
    while (patterns[end] === patterns[first]) end++;
    const count = end - first;
    if (count < MIN_SIZE ** 2) continue;
    if (isSquare(count)) grids.push([first, count]);
    else if (isSquare(count / 2)) grids.push([first, count / 2], [first + count / 2, count / 2]);
  }
  return grids.length > 0 ? { delimiter, text, names, grids } : undefined;
}

/** The cells of each grid in a line under such a header. The last grid takes any spare field. */
export function cellsUnder(
  { delimiter, names, grids }: Table,
  { text }: Line,
): Token[][] | undefined {
  if (!grids || countChar(text, delimiter) * 2 < names.length) return undefined;
  const fields = splitFields(text, delimiter).map(({ start, end, text: raw }) =>
    raw === valueOf(raw)
      ? { start, end, text: raw }
      : { start: start + 1, end: end - 1, text: valueOf(raw) },
  );
  const spare = fields.length - names.length;
  return grids.map(([first, count], index) =>
    fields.slice(first, first + count + (index === grids.length - 1 ? spare : 0)),
  );
}

/** The name of the column in which a place of the line lies. */
export function columnAt(table: Table | undefined, text: string, at: number): string | undefined {
  if (!table) return undefined;
  const fields = splitFields(text, table.delimiter);
  if (fields.length !== table.names.length) return undefined;
  return table.names[fields.findIndex(({ end }) => end >= at)];
}

/** What stands beside the grids of a line, in order. */
export function fieldsBeside(line: Line, grids: readonly Extent[], table?: Table): Field[] {
  const { text, body, whole } = line;
  const delimiter = delimiterBeside(text, grids[0]);
  const fields: Field[] = [];
  const add = (from: number, to: number, name?: string): void => {
    const raw = text.slice(from, to);
    const start = from + raw.length - raw.trimStart().length;
    const span = spanIn(body, start, start + raw.trim().length);
    if (/[^\s"',;|]/.test(raw) || name) fields.push({ span, value: valueOf(raw.trim()), name });
  };
  const parts = delimiter ? splitFields(text, delimiter) : [{ start: 0, end: text.length }];
  const names = parts.length === table?.names.length ? table.names : [];
  parts.forEach(({ start, end }, column) => {
    const inside = grids.filter((grid) => grid.start <= end && grid.end >= start);
    let from = start;
    for (const grid of inside) {
      if (grid.start > from) add(from, grid.start - Number(/["'`]/.test(text[grid.start - 1])));
      from = grid.end + Number(/["'`]/.test(text[grid.end] ?? ''));
    }
    if (from < end || inside.length === 0)
      add(from, end, inside.length ? undefined : names[column]);
  });
  const comment = whole.text.slice(text.length).trimEnd();
  if (comment === '') return fields;
  const span = spanIn(whole, text.length, text.length + comment.length);
  return [...fields, { span, value: commentText(comment), isComment: true }];
}
