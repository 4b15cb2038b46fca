import { type Cells, type Pair, pairsAlong, type Relation } from '../../primitives/primitive';
import type { Condition } from '../../rule';
import { range } from '../../shape';

/** Says of two digits why they cannot stand so far apart. `kindOf` is as in `low`. */
export function cycleSlip(cells: Cells, kindOf: (digit: number) => string): Condition['slip'] {
  return (digits, words) => {
    const held = [...new Set(cells)].filter((cell) => digits[cell] > 0);
    if (held.length !== 2) return undefined;
    const [first, second] = held.map(
      (cell) => `the ${words.digit(digits[cell])} in ${words.cell(cell)}`,
    );
    const [kind, other] = held.map((cell) => kindOf(digits[cell]));
    return kind === other
      ? `${first} and ${second} are both ${kind}`
      : `${first} is ${kind}, so ${second} should be too`;
  };
}

/** Any `length` cells in a row are of different classes, of which there are that many. */
export function cycleOf(
  cells: Cells,
  length: number,
  name: string,
  classOf: (digit: number) => number,
): Pair[] {
  const unlike: Relation = {
    name: `unlike in ${name}`,
    holds: (a, b) => classOf(a) !== classOf(b),
  };
  const alike: Relation = { name: `alike in ${name}`, holds: (a, b) => classOf(a) === classOf(b) };
  // The last of these follows from the others, and lets a class travel along the line at once.
  return range(length).flatMap((at) => pairsAlong(cells, at + 1 < length ? unlike : alike, at + 1));
}
