/**
 * A band is three rows of the grid, and a mask is a set of its 27 cells, in reading order from bit
 * 0. Each octal digit of a mask is a minirow: the three cells of one row in one box.
 */

export const FIRST_ROW = 0o000_000_777;
export const FIRST_COLUMN = 0o001_001_001;
export const FIRST_BOX = 0o007_007_007;

const MINIROW_STARTS = 0o111_111_111;
const LAST_COLUMN = 0o400_400_400;
const OTHER_COLUMNS = 0o377_377_377;

/** The six ways to pick one minirow from each row and each box. */
const PATTERNS = [
  0o700_070_007, 0o070_700_007, 0o700_007_070, 0o007_700_070, 0o070_007_700, 0o007_070_700,
];

/** By the set of minirows that a digit can take: the cells of those that complete a pattern. */
const VIABLE_CELLS = new Int32Array(512);
for (const pattern of PATTERNS) {
  const needed = minirowsOf(pattern);
  for (let superset = needed; superset < 512; superset = (superset + 1) | needed) {
    VIABLE_CELLS[superset] |= pattern;
  }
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
  return (columns & FIRST_ROW) * FIRST_COLUMN;
}

/** The cells that are alone in their row. No row of the mask may be empty. */
export function aloneInRow(mask: number): number {
  return mask & ~rowsOf(mask & (mask - FIRST_COLUMN));
}

/** The minirows that the mask touches, as nine bits. */
function minirowsOf(mask: number): number {
  const starts = (mask | (mask >> 1) | (mask >> 2)) & MINIROW_STARTS;
  return (starts | (starts >> 8) | (starts >> 16)) & 0o777;
}

/**
 * Narrows one digit's places in a band to the minirows that fit some way of putting it once in
 * each row and each box. That covers hidden singles and locked candidates. 0 if there is no way.
 */
export function narrowBand(mask: number): number {
  return mask & VIABLE_CELLS[minirowsOf(mask)];
}

/**
 * The same as `narrowBand`, down the three stacks of boxes. Takes and returns the columns that
 * one digit has in each band, nine bits to a band. A band keeps a column if the other two bands
 * can share out the other two columns of its stack.
 */
export function narrowStacks(columns: number): number {
  // Each stack's three columns, rotated by one place and by two.
  const second = ((columns >> 1) & 0o333_333_333) | ((columns << 2) & 0o444_444_444);
  const third = ((columns >> 2) & 0o111_111_111) | ((columns << 1) & 0o666_666_666);
  return (
    columns & ((bandBelow(second) & bandAbove(third)) | (bandBelow(third) & bandAbove(second)))
  );
}

/** Gives each band the columns of the next one down, wrapping round. */
function bandBelow(columns: number): number {
  return (columns >> 9) | (columns << 18);
}

function bandAbove(columns: number): number {
  return (columns >> 18) | (columns << 9);
}
