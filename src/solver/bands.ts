/**
 * A band is three rows of the grid, and a mask is a set of its 27 cells, in reading order from
 * bit 0. In octal, each figure of a mask is a minirow: the three cells of one row in one box.
 */

export const WHOLE_BAND = 0o777_777_777;
export const FIRST_ROW = 0o000_000_777;
export const FIRST_COLUMN = 0o001_001_001;
export const FIRST_BOX = 0o007_007_007;

const MINIROW_STARTS = 0o111_111_111;
const LAST_COLUMN = 0o400_400_400;
const OTHER_COLUMNS = 0o377_377_377;

/** The six ways to choose one entry from each row and each column of a 3x3 matrix. */
const PERMUTATIONS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

/**
 * For each 3x3 matrix of nine bits, the entries that lie on a permutation within it. In the
 * result, the entry at (`major`, `minor`) is written as `bitsOf(major, minor)`.
 */
function permutationTable(bitsOf: (major: number, minor: number) => number): Int32Array {
  const table = new Int32Array(512);
  for (const permutation of PERMUTATIONS) {
    let bits = 0;
    for (let major = 0; major < 3; major++) {
      bits |= bitsOf(major, lowestBit(permutation >> (3 * major)));
    }
    for (let matrix = permutation; matrix < 512; matrix = (matrix + 1) | permutation) {
      table[matrix] |= bits;
    }
  }
  return table;
}

const VIABLE_MINIROWS = permutationTable((box, row) => 0o7 << (9 * row + 3 * box));
const VIABLE_MINICOLUMNS = permutationTable((band, column) => 1 << (9 * band + column));

/** The index of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Every cell of the rows that the mask touches. */
export function rowsOf(mask: number): number {
  const ends = (((mask & OTHER_COLUMNS) + OTHER_COLUMNS) | mask) & LAST_COLUMN;
  return (ends << 1) - (ends >> 8);
}

/** The columns that the mask touches, as nine bits. */
export function columnsOf(mask: number): number {
  return (mask | (mask >> 9) | (mask >> 18)) & FIRST_ROW;
}

/** Every cell of the columns named by the low nine bits. */
export function cellsInColumns(columns: number): number {
  return Math.imul(columns & FIRST_ROW, FIRST_COLUMN);
}

/** The cells that are alone in their row. No row of the mask may be empty. */
export function aloneInRow(mask: number): number {
  return mask & ~rowsOf(mask & (mask - FIRST_COLUMN));
}

/**
 * Narrows one digit's places in a band to the minirows that fit some way of putting it once in
 * each row and each box. That covers hidden singles and locked candidates. 0 if there is no way.
 */
export function narrowBand(mask: number): number {
  const starts = (mask | (mask >> 1) | (mask >> 2)) & MINIROW_STARTS;
  return mask & VIABLE_MINIROWS[(starts | (starts >> 8) | (starts >> 16)) & 0o777];
}

/**
 * The same as `narrowBand`, down the three stacks of boxes. Takes and returns the columns that
 * one digit has in each band, nine bits to a band.
 */
export function narrowStacks(columns: number): number {
  let viable = 0;
  for (let shift = 0; shift < 9; shift += 3) {
    const stack = (columns >> shift) & FIRST_BOX;
    viable |= VIABLE_MINICOLUMNS[(stack | (stack >> 6) | (stack >> 12)) & 0o777] << shift;
  }
  return viable;
}
