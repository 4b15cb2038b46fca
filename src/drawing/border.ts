import type { Coordinates } from '../model/figures';
import type { Geometry } from '../model/geometry';
import { CELL, pointIn } from './plane';

/** Up, right, down and left. */
const SIDES: readonly Coordinates[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * The corners of each closed line around some cells, clockwise and `inset` inside their edge. There
 * are several lines if the cells lie apart or enclose a hole. The first line ends at the top left
 * corner of the first cell.
 */
export function borderOf(
  geometry: Geometry,
  cells: readonly number[],
  inset: number,
): Coordinates[][] {
  const members = new Set(cells);
  const passed = new Set<number>();

  function memberBeside(cell: number, side: number): number | undefined {
    const [right, down] = SIDES[side];
    const column = geometry.columnOf(cell) + right;
    const other = cell + down * geometry.size + right;
    return column >= 0 && column < geometry.size && members.has(other) ? other : undefined;
  }

  /** Walks with the edge on the left hand until it comes round. */
  function follow(cell: number, side: number): Coordinates[] {
    const corners: Coordinates[] = [];
    while (!passed.has(4 * cell + side)) {
      passed.add(4 * cell + side);
      const ahead = (side + 1) % 4;
      const next = memberBeside(cell, ahead);
      const aroundBend = next === undefined ? undefined : memberBeside(next, side);
      if (next === undefined) {
        corners.push(cornerOf(cell, side, -inset));
        side = ahead;
      } else if (aroundBend === undefined) {
        cell = next;
      } else {
        corners.push(cornerOf(cell, side, inset));
        [cell, side] = [aroundBend, (side + 3) % 4];
      }
    }
    return corners;
  }

  /** Where the line along a cell's side ends, `beyond` the end of that side. */
  function cornerOf(cell: number, side: number, beyond: number): Coordinates {
    const [out, along] = [SIDES[side], SIDES[(side + 1) % 4]];
    const [x, y] = [0, 1].map(
      (axis) => CELL / 2 + out[axis] * (CELL / 2 - inset) + along[axis] * (CELL / 2 + beyond),
    );
    return pointIn(geometry, cell, [x, y]);
  }

  return cells
    .toSorted((a, b) => a - b)
    .flatMap((cell) =>
      SIDES.map((_, side) => (memberBeside(cell, side) === undefined ? follow(cell, side) : [])),
    )
    .filter((corners) => corners.length > 0);
}
