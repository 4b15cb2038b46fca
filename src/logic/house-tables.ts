import type { Geometry } from '../model/geometry';
import { oncePer } from '../model/memo';
import type { House } from '../model/rule';

/** The cells outside a house that see the same two or more of its cells. */
export interface Overlap {
  /** The cells that they see, as a mask of indexes into the house. */
  readonly seen: number;
  readonly cells: readonly number[];
}

/** Tables over a geometry that make the techniques quick. */
export interface HouseTables {
  /** The order in which houses are searched: a pattern is easiest to see in a box. */
  readonly houses: readonly House[];
  readonly indexes: ReadonlyMap<House, number>;
  /** By cell, for each of its houses: the house's index, and then the cell's bit in that house. */
  readonly slots: readonly (readonly number[])[];
  /** By house index. */
  readonly overlaps: readonly (readonly Overlap[])[];
}

export const tablesOf = oncePer((geometry: Geometry): HouseTables => {
  const { boxes, cells } = geometry;
  const houses = [...new Set([...boxes, ...geometry.houses])];
  const slots = cells.map((): number[] => []);
  houses.forEach((house, index) => {
    house.cells.forEach((cell, place) => slots[cell].push(index, 1 << place));
  });
  const indexes = new Map(houses.map((house, index) => [house, index]));
  const overlaps = houses.map((house) => overlapsOf(geometry, house));
  return { houses, indexes, slots, overlaps };
});

function overlapsOf({ cells, peers }: Geometry, house: House): Overlap[] {
  const seenBy = cells.map(() => 0);
  house.cells.forEach((cell, place) => {
    for (const peer of peers[cell]) seenBy[peer] |= 1 << place;
  });
  for (const cell of house.cells) seenBy[cell] = 0;
  const bySeen = new Map<number, number[]>();
  seenBy.forEach((seen, cell) => {
    if (seen & (seen - 1)) bySeen.set(seen, [...(bySeen.get(seen) ?? []), cell]);
  });
  return [...bySeen].map(([seen, outside]) => ({ seen, cells: outside }));
}
