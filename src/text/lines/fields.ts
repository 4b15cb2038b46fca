/** What stands beside the puzzles on a line that no header explains: an id, a rating or a label. */
import type { Cut } from '../grids/cut';
import { commentText } from '../lines/comments';
import type { Line } from '../lines/line';
import { spanIn } from '../lines/source';
import type { Token } from '../lines/tokens';
import type { Field } from '../puzzle';

export interface Extent {
  readonly start: number;
  readonly end: number;
}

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

/** What stands beside the grids of a line, in order. */
export function fieldsBeside(line: Line, grids: readonly Extent[]): Field[] {
  const { text, body, whole } = line;
  const delimiter = delimiterBeside(text, grids[0]);
  const fields: Field[] = [];
  const add = (from: number, to: number): void => {
    const raw = text.slice(from, to);
    const start = from + raw.length - raw.trimStart().length;
    const span = spanIn(body, start, start + raw.trim().length);
    if (/[^\s"',;|]/.test(raw)) fields.push({ span, value: valueOf(raw.trim()) });
  };
  const parts = delimiter ? splitFields(text, delimiter) : [{ start: 0, end: text.length }];
  parts.forEach(({ start, end }) => {
    const inside = grids.filter((grid) => grid.start <= end && grid.end >= start);
    let from = start;
    for (const grid of inside) {
      if (grid.start > from) add(from, grid.start - Number(/["'`]/.test(text[grid.start - 1])));
      from = grid.end + Number(/["'`]/.test(text[grid.end] ?? ''));
    }
    if (from < end) add(from, end);
  });
  const comment = whole.text.slice(text.length).trimEnd();
  if (comment === '') return fields;
  const span = spanIn(whole, text.length, text.length + comment.length);
  return [...fields, { span, value: commentText(comment), isComment: true }];
}
