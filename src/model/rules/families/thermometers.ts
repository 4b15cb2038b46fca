import { centreOf, type Colour, type Figure, stroke, THICK } from '../../figures';
import type { Cells, Relation } from '../../primitives/primitive';
import type { Condition } from '../../rule';
import type { Shape } from '../../shape';
import { countOf } from '../../words';

export const THERMOMETERS = /\bthermo(?:meter)?s?\b/i;

const BULB = 0.36;

/** As in `7 comes before 4`, or which stretch has too few digits to rise through. */
export function orderSlip(cells: Cells, order: Relation): Condition['slip'] {
  return (digits, words) => {
    const held = cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
    const [first, second] = held.map((digit) => words.digit(digit));
    const [from, to] = cells.flatMap((cell, at) => (digits[cell] > 0 ? at : []));
    if (held.length === 1) {
      const [count, side] = held[0] <= from ? [from, 'lower'] : [cells.length - 1 - from, 'higher'];
      return `the ${first} in ${words.cell(cells[from])} needs ${countOf(count, `${side} digit`)} ${side === 'lower' ? 'before' : 'after'} it`;
    }
    if (held.length !== 2) return undefined;
    if (order.holds(held[0], held[1]))
      return `${first} and ${second} are too close to leave room for ${countOf(to - from - 1, 'digit')} between them`;
    return first === second ? `${first} comes twice` : `${first} comes before ${second}`;
  };
}

/** A bulb and its stem, each narrower by `inset` on every side. */
export function thermometer(
  cells: Cells,
  shape: Shape,
  colour: Colour,
  inset: number = 0,
): Figure[] {
  const points = cells.map((cell) => centreOf(shape, cell));
  return [
    stroke(points, colour, THICK - 2 * inset),
    { kind: 'oval', at: points[0], radius: BULB - inset, fill: colour },
  ];
}
