/** The classic 9x9 geometry as constants, for code that does not take its `Geometry` yet. */
import { geometryOf } from './geometry';
import { CLASSIC } from './rules';
import type { House } from './rules/rule';

export type { House };

export const NINE = geometryOf(CLASSIC);
export const {
  cells: CELLS,
  digits: DIGITS,
  houses: HOUSES,
  housesOf: HOUSES_OF,
  peers: PEERS,
  allDigits: ALL_DIGITS,
} = NINE;
export const NO_MARKS: readonly number[] = CELLS.map(() => 0);

export function rowOf(cell: number): number {
  return Math.floor(cell / 9);
}

export function columnOf(cell: number): number {
  return cell % 9;
}

export function boxOf(cell: number): number {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
}

export function cellName(cell: number): string {
  return NINE.cellName(cell);
}
