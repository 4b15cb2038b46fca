import { HOUSES, HOUSES_OF, type House } from '../model/houses';
import type { Candidate } from './step';

export const ROWS = HOUSES.slice(0, 9);
export const COLUMNS = HOUSES.slice(9, 18);
export const BOXES = HOUSES.slice(18);
const LINES = HOUSES.slice(0, 18);
/** The order in which houses are searched: a pattern is easiest to see in a box. */
export const BOXES_FIRST = [...BOXES, ...LINES];

const LINE_THIRDS = [0o007, 0o070, 0o700];
const BOX_THIRDS = [...LINE_THIRDS, 0o111, 0o222, 0o444];

/** The three cells that a house shares with each crossing box or line, as masks of its places. */
export function thirdsOf(house: House): readonly number[] {
  return house.kind === 'box' ? BOX_THIRDS : LINE_THIRDS;
}

/** Whether two different cells share a house. */
export function sees(a: number, b: number): boolean {
  const ofA = HOUSES_OF[a];
  const ofB = HOUSES_OF[b];
  return a !== b && (ofA[0] === ofB[0] || ofA[1] === ofB[1] || ofA[2] === ofB[2]);
}

export function seesAll(cell: number, others: readonly number[]): boolean {
  for (const other of others) if (!sees(cell, other)) return false;
  return true;
}

export function isIn(house: House, cell: number): boolean {
  const houses = HOUSES_OF[cell];
  return houses[0] === house || houses[1] === house || houses[2] === house;
}

/** The houses that hold all of the cells. */
export function sharedHouses(cells: readonly number[]): House[] {
  return HOUSES_OF[cells[0]].filter((house) => cells.every((cell) => isIn(house, cell)));
}

export function isSame(a: Candidate, b: Candidate): boolean {
  return a.cell === b.cell && a.digit === b.digit;
}

/** Whether two candidates cannot both be true. */
export function excludes(a: Candidate, b: Candidate): boolean {
  return a.digit === b.digit ? sees(a.cell, b.cell) : a.cell === b.cell;
}
