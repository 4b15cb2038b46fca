import { range } from '../../model/shape';
import { Line } from '../lines/line';
import { slice } from '../lines/source';
import { ANY_BAR, delimiterOf } from '../lines/tokens';
import type { Form } from './form';

/** The rows of each grid, from left to right. A damaged row is split where a whole one is. */
export function splitSideBySide(
  rows: readonly Line[],
  { size, copies, widths }: Form,
): (readonly Line[])[] {
  if (copies === 1) return [rows];
  const { fields = 0 } = widths;
  if (copies === 2 && fields >= 2 * size && !ANY_BAR.test(rows[0].text))
    return splitFields(rows, size, fields - size);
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
      return partOf(row, from, to);
    }),
  );
}

/** @param second The field at which the second grid starts. Any text before it is in the first. */
function splitFields(rows: readonly Line[], size: number, second: number): Line[][] {
  const halves = rows.map((row) => {
    const delimiter = delimiterOf(row.text, 2) ?? ',';
    const fields = row.text.split(delimiter);
    const endOf = (count: number): number => fields.slice(0, count).join(delimiter).length;
    const hasGutter = fields.slice(size, second).join('').trim() === '';
    const start = Math.min(endOf(second) + 1, row.text.length);
    return [partOf(row, 0, endOf(hasGutter ? size : second)), partOf(row, start, row.text.length)];
  });
  return [0, 1].map((half) => halves.map((both) => both[half]));
}

function partOf({ body, isValue }: Line, from: number, to: number): Line {
  return Object.assign(new Line('cells', slice(body, from, to)), { isValue });
}
