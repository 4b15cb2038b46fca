import { DIGITS } from './houses';
import { Sudoku } from './sudoku';

/** The 81 values of a grid in reading order, 0 for a blank. Plain data, unlike `Sudoku`. */
export type Digits = readonly number[];

/** Copying this is quicker than growing an array cell by cell. */
const NO_DIGITS: Digits = Array.from({ length: 81 }, () => 0);
const DOT = '.'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export function toSudoku(digits: Digits): Sudoku {
  return new Sudoku(DIGITS.map((row) => digits.slice(row * 9 - 9, row * 9)));
}

export function digitsOf(sudoku: Sudoku): number[] {
  const digits = NO_DIGITS.slice();
  for (let row = 1; row <= 9; row++) {
    for (let col = 1; col <= 9; col++) {
      const square = sudoku.getSquare(row, col);
      if (square !== ' ') digits[row * 9 + col - 10] = Number(square);
    }
  }
  return digits;
}

/** The 81 characters that other programs take, with `.` for a blank. */
export function toLine(digits: Digits): string {
  return String.fromCharCode(...digits.map((digit) => (digit ? ZERO + digit : DOT)));
}

/** The reverse of `toLine`; `0` is a blank too. */
export function fromLine(line: string): number[] {
  const digits = NO_DIGITS.slice();
  for (let cell = 0; cell < 81; cell++) digits[cell] = Math.max(0, line.charCodeAt(cell) - ZERO);
  return digits;
}

export function countEmpty(digits: Digits): number {
  let empty = 0;
  for (const digit of digits) if (digit === 0) empty++;
  return empty;
}
