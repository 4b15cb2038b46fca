import { remembered } from './memo';
import type { Position } from './position';
import { range } from './shape';
import { Sudoku } from './sudoku';

/** The values of a grid in reading order, from 1 to its size and 0 for a blank. */
export type Digits = readonly number[];

/** How each digit is written, by its value. The first entry, for a blank, is never shown. */
export type Symbols = readonly string[];

const ONE_CHARACTER = '.123456789ABCDEFGHIJKLMNOP';
export const STANDARD_SYMBOLS: Symbols = [...ONE_CHARACTER];

/** A table, as a branch on each cell of a collection would be mispredicted half the time. */
const VALUE_BY_CODE = new Uint8Array(128);
STANDARD_SYMBOLS.forEach((symbol, value) => (VALUE_BY_CODE[symbol.charCodeAt(0)] = value));
const blankGrids = new Map<number, Digits>();

/** All zeros, so also a grid's marks when it has none. It is shared: copy it to fill it. */
export function blankGrid(size: number): Digits {
  return remembered(blankGrids, size, (): Digits => range(size * size).map(() => 0));
}

/** Only for a 9x9. */
export function toSudoku(digits: Digits): Sudoku {
  return new Sudoku(range(9).map((row) => digits.slice(row * 9, row * 9 + 9)));
}

export function digitsOf(sudoku: Sudoku): number[] {
  const digits = blankGrid(9).slice();
  for (let row = 1; row <= 9; row++) {
    for (let col = 1; col <= 9; col++) {
      const square = sudoku.getSquare(row, col);
      if (square !== ' ') digits[row * 9 + col - 10] = Number(square);
    }
  }
  return digits;
}

/** One character for each cell, as other programs take it: `.`, `1` to `9`, then `A` to `P`. */
export function toLine(digits: Digits): string {
  return String.fromCharCode(...digits.map((digit) => ONE_CHARACTER.charCodeAt(digit)));
}

/** The reverse of `toLine`; `0` is a blank too. */
export function fromLine(line: string): number[] {
  const digits = blankGrid(Math.sqrt(line.length)).slice();
  for (let cell = 0; cell < line.length; cell++)
    digits[cell] = VALUE_BY_CODE[line.charCodeAt(cell)];
  return digits;
}

export function countEmpty(digits: Digits): number {
  let empty = 0;
  for (const digit of digits) if (digit === 0) empty++;
  return empty;
}

/** The symbols of digits 1 to the grid's size. */
export function symbolsInUse({ rules, symbols }: Position): Symbols {
  return symbols.slice(1, rules.shape.size + 1);
}

/** The digit that is written so, in either case. */
export function digitWritten(position: Position, text: string): number | undefined {
  const index = symbolsInUse(position).findIndex((it) => it.toUpperCase() === text.toUpperCase());
  return index < 0 ? undefined : index + 1;
}

/** Whether a further key could make another digit of it, as 1 becomes 12. */
export function startsLongerSymbol(position: Position, text: string): boolean {
  return symbolsInUse(position).some((symbol) => symbol !== text && symbol.startsWith(text));
}
