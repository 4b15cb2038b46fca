import { range } from '../../model/shape';
import { Line } from '../lines/line';
import { slice } from '../lines/source';
import type { Form } from './form';

/** What may stand between two grids and is no cell. */
const ARROW = /[-=]+>|→|⇒/;

/** The rows of each grid, from left to right. A damaged row is split where a whole one is. */
export function splitSideBySide(
  rows: readonly Line[],
  { size, copies }: Form,
): (readonly Line[])[] {
  if (copies === 1) return [rows];
  const isWhole = ({ symbols }: Line): boolean => symbols.length === size * copies;
  const model = rows.find(isWhole) ?? rows[0];
  const cutsOf = rows.map((row) => {
    const { symbols } = isWhole(row) ? row : model;
    const middle = (next: number): number =>
      next < symbols.length ? (symbols[next - 1].end + symbols[next].start) >> 1 : Infinity;
    return [0, ...range(copies - 1).map((copy) => middle((copy + 1) * size)), Infinity];
  });
  return range(copies).map((copy) =>
    rows.map((row, index) => {
      const [from, to] = [copy, copy + 1].map((at) => Math.min(cutsOf[index][at], row.text.length));
      const arrow = ARROW.exec(row.text);
      const [start, end] = arrow ? [arrow.index, arrow.index + arrow[0].length] : [-1, -1];
      const part = slice(
        row.body,
        start <= from && from <= end ? end : from,
        start <= to && to <= end ? start : to,
      );
      return Object.assign(new Line('cells', part), { isValue: row.isValue });
    }),
  );
}
