import type { Cells } from '../layout';

/** Cells that differ and add up to `sum`. */
export interface Sum {
  readonly cells: Cells;
  readonly sum: number;
}

/** The `added` cells less the `subtracted` ones make the total. */
export interface Equation {
  readonly added: Cells;
  readonly subtracted: Cells;
  readonly total: number;
}

/** How much of a sum must lie in an area to be taken from it: all, most, or any. */
const SHARES = [1, 0.51, 0.01];

/**
 * The rule of 45. An area's total is known, so taking sums from it leaves an equation over its
 * other cells, less the cells of those sums that stick out. Only short equations are returned.
 */
export function leftovers(
  areas: readonly Cells[],
  sums: readonly Sum[],
  size: number,
  mostCells: number,
): Equation[] {
  const sumAt = withoutOverlaps(sums, size);
  const inside = new Int32Array(sums.length);
  const equations: Equation[] = [];
  for (const area of areas) {
    inside.fill(0);
    for (const cell of area) if (sumAt[cell] >= 0) inside[sumAt[cell]]++;
    for (const share of SHARES) {
      const isTaken = (index: number): boolean =>
        index >= 0 && inside[index] >= share * sums[index].cells.length;
      let length = area.length;
      for (let index = 0; index < sums.length; index++) {
        if (isTaken(index)) length += sums[index].cells.length - 2 * inside[index];
      }
      if (length > mostCells) continue;
      const taken = sums.filter((_, index) => isTaken(index));
      const innies = area.filter((cell) => !isTaken(sumAt[cell]));
      const outies: number[] = [];
      for (const { cells } of taken)
        for (const cell of cells) if (!area.includes(cell)) outies.push(cell);
      const total = taken.reduce((rest, { sum }) => rest - sum, (area.length * (size + 1)) / 2);
      equations.push(
        innies.length > 0
          ? { added: innies, subtracted: outies, total }
          : { added: outies, subtracted: [], total: 0 - total },
      );
    }
  }
  return equations;
}

/** By cell, the index of its sum, or -1. A sum that overlaps an earlier one is left out. */
function withoutOverlaps(sums: readonly Sum[], size: number): Int32Array {
  const sumAt = new Int32Array(size * size).fill(-1);
  sums.forEach(({ cells }, index) => {
    if (cells.every((cell) => sumAt[cell] < 0)) for (const cell of cells) sumAt[cell] = index;
  });
  return sumAt;
}
