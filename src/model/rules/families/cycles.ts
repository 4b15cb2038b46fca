import { type Cells, type Pair, pairsAlong, type Relation } from '../../primitives/primitive';
import { range } from '../../shape';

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
