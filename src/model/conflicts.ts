import { digitsOf, toSudoku, type Digits } from './digits';
import {
  boxOf,
  CELLS,
  columnOf,
  DIGITS,
  HOUSES,
  HOUSES_OF,
  houseName,
  rowOf,
  type House,
} from './houses';
import type { Sudoku } from './sudoku';
import { capitalised, countOf, listOf } from './words';

/** A cell whose digit stands again in one of its houses. */
export interface Conflict {
  readonly cell: number;
  readonly digit: number;
  /** Every house in which the digit is repeated: row, then column, then box. */
  readonly houses: readonly House[];
  /** The other cells that hold the digit in those houses. */
  readonly partners: readonly number[];
}

/** One conflict for each cell that clashes, in reading order. */
function findConflicts(sudoku: Sudoku): Conflict[] {
  const digits = digitsOf(sudoku);
  return CELLS.map((cell) => conflictAt(digits, cell)).filter(({ houses }) => houses.length > 0);
}

/** In reading order. Linking each sound grid's rows would be a third of reading a collection. */
export function conflictsIn(digits: Digits): Conflict[] {
  return hasConflict(digits) ? findConflicts(toSudoku(digits)) : [];
}

/** The houses that the conflicts break: rows, then columns, then boxes. */
export function brokenHouses(conflicts: readonly Conflict[]): House[] {
  return HOUSES.filter((house) => conflicts.some(({ houses }) => houses.includes(house)));
}

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const MOST_FAULTS_SPELLED_OUT = 3;

/** As in "Row 3, column 5 and box 2 each hold two 1s and no 9." Empty if no rule is broken. */
export function describeBrokenRules(digits: Digits): string {
  const namesByFault = new Map<string, string[]>();
  for (const house of HOUSES.filter((house) => repeatsADigit(digits, house))) {
    const fault = describeFault(house.cells.map((cell) => digits[cell]));
    namesByFault.set(fault, [...(namesByFault.get(fault) ?? []), houseName(house)]);
  }
  const faults = [...namesByFault];
  const sentences = faults.slice(0, MOST_FAULTS_SPELLED_OUT).map(([fault, names]) => {
    return `${capitalised(listOf(names))} ${names.length > 1 ? 'each hold' : 'holds'} ${fault}.`;
  });
  const rest = faults.slice(MOST_FAULTS_SPELLED_OUT).flatMap(([, names]) => names).length;
  if (rest > 0) {
    const more = countOf(
      rest,
      'more row, column or box repeats',
      'more rows, columns or boxes repeat',
    );
    sentences.push(`${more} a digit.`);
  }
  return sentences.join(' ');
}

/** Missing digits are named only for a full house, where they are the other half of the fault. */
function describeFault(values: readonly number[]): string {
  const counts = DIGITS.map((digit) => values.filter((value) => value === digit).length);
  const parts = DIGITS.filter((digit) => counts[digit - 1] > 1).map(
    (digit) => `${NUMBER_WORDS[counts[digit - 1] - 2]} ${digit}s`,
  );
  const missing = DIGITS.filter((digit) => counts[digit - 1] === 0);
  if (!values.includes(0)) parts.push(`no ${listOf(missing, 'or')}`);
  return listOf(parts);
}

/** One pass over the filled cells, as nearly every grid of a collection has none. */
export function hasConflict(digits: Digits): boolean {
  // For each digit, one bit for each of the 27 houses in which it has been seen.
  const seen = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let cell = 0; cell < 81; cell++) {
    const digit = digits[cell];
    if (digit === 0) continue;
    const houses = (1 << rowOf(cell)) | (1 << (9 + columnOf(cell))) | (1 << (18 + boxOf(cell)));
    if (seen[digit] & houses) return true;
    seen[digit] |= houses;
  }
  return false;
}

function repeatsADigit(digits: Digits, house: House): boolean {
  let seen = 0;
  for (const cell of house.cells) {
    const bit = (1 << digits[cell]) >> 1;
    if (seen & bit) return true;
    seen |= bit;
  }
  return false;
}

function conflictAt(digits: Digits, cell: number): Conflict {
  const digit = digits[cell];
  const clashes = (other: number): boolean =>
    digit > 0 && other !== cell && digits[other] === digit;
  const houses = HOUSES_OF[cell].filter((house) => house.cells.some(clashes));
  const partners = new Set(houses.flatMap((house) => house.cells.filter(clashes)));
  return { cell, digit, houses, partners: [...partners].sort((a, b) => a - b) };
}
