import { centreOf, type Stroke, stroke, towards } from '../../figures';
import type { Cells, Relation } from '../../primitives/primitive';
import type { Condition } from '../../rule';
import type { Shape } from '../../shape';

export const THERMOMETERS = /\bthermo(?:meter)?s?\b/i;

export const BULB = 0.38;

/** As in `7 comes before 4`, if the two digits that are to blame break the order outright. */
export function orderSlip(cells: Cells, order: Relation): Condition['slip'] {
  return (digits, words) => {
    const held = cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
    if (held.length !== 2 || order.holds(held[0], held[1])) return undefined;
    const [first, second] = held.map((digit) => words.digit(digit));
    return first === second ? `${first} comes twice` : `${first} comes before ${second}`;
  };
}

/** It starts at the bulb's rim, as the colour is translucent and would darken where they overlap. */
export function stem(cells: Cells, shape: Shape, width: number): Stroke {
  const [bulb, ...rest] = cells.map((cell) => centreOf(shape, cell));
  return stroke([towards(bulb, rest[0], BULB), ...rest], 'grey', width);
}
