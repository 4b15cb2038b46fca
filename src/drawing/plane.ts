/** The plane on which pictures and the board are drawn. Its origin is the grid's top left corner. */
import type { Geometry } from '../model/geometry';
import { rounded } from './markup';

/** The side of a cell. */
export const CELL = 40;

export type Point = readonly [x: number, y: number];

/** A point of a cell, by default its centre. */
export function pointIn(
  geometry: Geometry,
  cell: number,
  [x, y]: Point = [CELL / 2, CELL / 2],
): Point {
  return [CELL * geometry.columnOf(cell) + x, CELL * geometry.rowOf(cell) + y];
}

export function writePoint([x, y]: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** An SVG path of straight lines. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(writePoint).join('L')}`;
}
