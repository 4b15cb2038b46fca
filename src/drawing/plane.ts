/** The plane on which pictures and the board are drawn. Its origin is the grid's top left corner. */
import type { Coordinates } from '../model/figures';
import type { Geometry } from '../model/geometry';
import { rounded } from './markup';

/** The side of a cell. */
export const CELL = 40;

/** A point of a cell, by default its centre. */
export function pointIn(
  geometry: Geometry,
  cell: number,
  [x, y]: Coordinates = [CELL / 2, CELL / 2],
): Coordinates {
  return [CELL * geometry.columnOf(cell) + x, CELL * geometry.rowOf(cell) + y];
}

export function writePoint([x, y]: Coordinates): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** An SVG path of straight lines. */
export function pathThrough(points: readonly Coordinates[]): string {
  return `M${points.map(writePoint).join('L')}`;
}
