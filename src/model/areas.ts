/** The rule of 45: whole houses have a known sum, and so does what other sums leave of them. */
import { countBits, pick } from './bits';
import { Geometry } from './geometry';
import { sidePairs } from './neighbours';
import type { Cells } from './primitives/primitive';
import type { House } from './rule';
import { MAX_SIZE } from './shape';

/** Cells that add up to a total. */
interface Addends {
  readonly cells: Cells;
  readonly total: number;
}

/** What is left of an area once some sums are taken from it: innies less outies make the total. */
export interface Leftover<T> {
  readonly taken: readonly T[];
  /** The cells of the area that those sums leave out. */
  readonly innies: Cells;
  /** The cells of those sums that stick out of the area. */
  readonly outies: Cells;
  readonly total: number;
}

/** 1 for each cell of the area at hand. */
const isInside = new Uint8Array(MAX_SIZE ** 2);

/**
 * One leftover for each share, unless it has more than `mostCells` or the sums that it takes overlap.
 * @param shares A sum is taken if at least this share of its cells lies in the area.
 */
export function leftovers<T extends Addends>(
  area: Cells,
  sums: readonly T[],
  shares: readonly number[],
  size: number,
  mostCells: number = Infinity,
): Leftover<T>[] {
  isInside.fill(0);
  for (const cell of area) isInside[cell] = 1;
  const counts = sums.map(countInside);
  return shares.flatMap((share) => {
    let length = area.length;
    const taken = sums.filter(({ cells }, at) => {
      const isTaken = counts[at] >= share * cells.length;
      if (isTaken) length += cells.length - 2 * counts[at];
      return isTaken;
    });
    if (length > mostCells) return [];
    const cells = ([] as number[]).concat(...taken.map((sum) => sum.cells));
    const covered = new Set(cells);
    if (covered.size < cells.length) return [];
    const total = taken.reduce((rest, sum) => rest - sum.total, (area.length * (size + 1)) / 2);
    const innies = area.filter((cell) => !covered.has(cell));
    return { taken, innies, outies: cells.filter((cell) => !isInside[cell]), total };
  });
}

function countInside({ cells }: Addends): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) count += isInside[cells[at]];
  return count;
}

export function cellsOfHouses(houses: readonly House[]): number[] {
  return ([] as number[]).concat(...houses.map(({ cells }) => cells));
}

/** Each run of two or more neighbouring rows or columns, short of the whole grid. */
export function runsOfLines({ rows, columns, size }: Geometry): House[][] {
  return [rows, columns]
    .flatMap((lines) =>
      lines.flatMap((_, first) =>
        lines.slice(first + 1).map((_, more) => lines.slice(first, first + more + 2)),
      ),
    )
    .filter(({ length }) => length < size);
}

/** Each set of two or more boxes or regions, up to `most`, that share borders. */
export function touchingBoxes(geometry: Geometry, most: number): House[][] {
  const { boxes, size } = geometry;
  if (boxes.length === 0) return [];
  const boxOf = geometry.boxIndexes();
  const neighbours = boxes.map(() => new Set<number>());
  for (const [a, b] of sidePairs(size)) {
    neighbours[boxOf[a]].add(boxOf[b]);
    neighbours[boxOf[b]].add(boxOf[a]);
  }
  // A set of boxes is a bit mask. Iterating over a Set visits what is added meanwhile.
  const sets = new Set(boxes.map((_, box) => 1 << box));
  for (const set of sets) {
    if (countBits(set) === most) continue;
    for (const box of pick(neighbours, set).flatMap((near) => [...near]))
      sets.add(set | (1 << box));
  }
  return [...sets].slice(boxes.length).map((set) => pick(boxes, set));
}
