import { digitsOf, toSudoku, type Digits } from './digits';
import type { Geometry } from './geometry';
import type { Group } from './rule';
import { isClassic } from './rules';

/** A cell whose digit stands again where it may not. */
export interface Conflict {
  readonly cell: number;
  readonly digit: number;
  /** Every group in which the digit is repeated: row, column, box, and then the others. */
  readonly groups: readonly Group[];
  /** The other cells that hold the digit in those groups. */
  readonly partners: readonly number[];
}

/** One conflict for each cell that clashes, in reading order. `Sudoku` judges a classic grid. */
export function conflictsIn(geometry: Geometry, digits: Digits): Conflict[] {
  if (!isClassic(geometry.rules)) return findConflicts(geometry, digits);
  const sudoku = toSudoku(digits);
  return sudoku.isValid() ? [] : findConflicts(geometry, digitsOf(sudoku));
}

/**
 * Whether `conflictsIn` would find any. Large collections ask this first: nearly all of their
 * grids are sound, and building a `Sudoku` for each would take longer than reading them.
 */
export function hasConflict(geometry: Geometry, digits: Digits): boolean {
  return geometry.groups.some(({ cells }) => repeatsADigit(digits, cells));
}

/** The groups that the conflicts break, in the geometry's order. */
export function brokenGroups(geometry: Geometry, conflicts: readonly Conflict[]): Group[] {
  const broken = new Set(conflicts.flatMap(({ groups }) => groups));
  return geometry.groups.filter((group) => broken.has(group));
}

export function repeatsADigit(digits: Digits, cells: readonly number[]): boolean {
  let seen = 0;
  let repeated = 0;
  for (let at = 0; at < cells.length; at++) {
    // A blank sets the lowest bit, which is dropped: that is faster than asking each cell.
    const bit = 1 << digits[cells[at]];
    repeated |= seen & bit;
    seen |= bit;
  }
  return repeated >> 1 !== 0;
}

function findConflicts(geometry: Geometry, digits: Digits): Conflict[] {
  return geometry.cells.flatMap((cell) => {
    const digit = digits[cell];
    const clashes = (other: number): boolean => other !== cell && digits[other] === digit;
    const partners = digit ? geometry.peers[cell].filter(clashes) : [];
    if (partners.length === 0) return [];
    const groups = geometry.groupsOf[cell].filter(({ cells }) => cells.some(clashes));
    return { cell, digit, groups, partners: partners.sort((a, b) => a - b) };
  });
}
