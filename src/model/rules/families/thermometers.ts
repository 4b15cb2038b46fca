import { centreOf, type Colour, type Figure, stroke, THICK } from '../../figures';
import type { Cells, Relation } from '../../primitives/primitive';
import type { Condition } from '../../rule';
import type { Shape } from '../../shape';

export const THERMOMETERS = /\bthermo(?:meter)?s?\b/i;

const BULB = 0.36;

/** As in `7 comes before 4`, if the two digits that are to blame break the order outright. */
export function orderSlip(cells: Cells, order: Relation): Condition['slip'] {
  return (digits, words) => {
    const held = cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
    if (held.length !== 2 || order.holds(held[0], held[1])) return undefined;
    const [first, second] = held.map((digit) => words.digit(digit));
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
