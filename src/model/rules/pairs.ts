import { range, type Shape } from '../shape';
import type { Group } from './rule';

/** Every two cells that are one of the steps apart. A step is rows down and columns right. */
export function pairsApart(
  { size }: Shape,
  steps: readonly (readonly [number, number])[],
  naming: Pick<Group, 'kind' | 'name'>,
): Group[] {
  return range(size * size).flatMap((cell) =>
    steps.flatMap(([down, right]) => {
      const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
      if (row >= size || column < 0 || column >= size) return [];
      return { ...naming, isDistance: true, cells: [cell, row * size + column] };
    }),
  );
}
