/**
 * The state of the search: a stack of frames, one for each open guess, addressed by offset.
 * A frame holds band masks. A slot, `3 * (digit - 1) + band`, names one digit in one band.
 */
import type { Digits } from '../model/digits';
import { countBits, FIRST_ROW, lowestBit, rowsOf } from './bands';

/** By band: the cells that hold no digit yet. */
export const EMPTY = 0;
/** By slot: the cells that hold the digit. It follows `EMPTY`, as if that were for digit 0. */
export const PLACED = 3;
/** By slot: the cells where the digit may yet go. A filled cell stays until the next deduction. */
export const CANDIDATES = 30;
/** By band: the empty cells with just two candidates, as of the last deduction. */
export const PAIRS = 57;
export const FRAME_SIZE = 60;
export const SLOTS = 27;

/** Each guess fills a cell, so there are at most 81 frames above the first. */
export const frames = new Int32Array(82 * FRAME_SIZE);

const BLANK_GRID: Digits = Array.from({ length: 81 }, () => 0);

/** Fills the first frame. False if a value is no digit, or if a row repeats one. */
export function load(digits: Digits): boolean {
  for (let index = 0; index < CANDIDATES; index++) frames[index] = 0;
  for (let band = 0; band < 3; band++) {
    for (let bit = 0; bit < 27; bit++) {
      const digit = digits[27 * band + bit];
      if ((digit & 15) !== digit || digit > 9) return false;
      frames[3 * digit + band] |= 1 << bit;
    }
    for (let slot = band; slot < SLOTS; slot += 3) {
      const placed = frames[PLACED + slot];
      const rows = rowsOf(placed);
      if (countBits(rows) !== 9 * countBits(placed)) return false;
      frames[CANDIDATES + slot] = frames[EMPTY + band] & ~rows;
    }
  }
  return true;
}

/** Leaves the digit only this cell in its row, so that the next deduction places it there. */
export function confine(frame: number, slot: number, bit: number): void {
  frames[frame + CANDIDATES + slot] &= ~(FIRST_ROW << (bit - (bit % 9))) | (1 << bit);
}

/** The digits that a frame has placed. */
export function digitsAt(frame: number): Digits {
  const digits = BLANK_GRID.slice();
  for (let digit = 1; digit <= 9; digit++) {
    for (let band = 0; band < 3; band++) {
      for (let cells = frames[frame + 3 * digit + band]; cells !== 0; cells &= cells - 1) {
        digits[27 * band + lowestBit(cells)] = digit;
      }
    }
  }
  return digits;
}
