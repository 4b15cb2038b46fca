/**
 * The grid being searched, as band masks. It is shared so that solving allocates next to nothing.
 * A slot, `3 * (digit - 1) + band`, names one digit in one band.
 */
import { lowestBit } from '../../model/bits';
import type { Digits } from '../../model/digits';
import { FIRST_COLUMN, FIRST_ROW, rowsOf } from './bands';

export const SLOTS = 27;
const STATE_SIZE = 3 + 2 * SLOTS;

/** The state, then a copy for each open guess. A guess fills a cell, so 81 copies are enough. */
const memory = new Int32Array(82 * STATE_SIZE);

/** By band: the cells that hold no digit yet. */
export const empty = memory.subarray(0, 3);
/** By slot: the cells that hold the digit. */
export const placed = memory.subarray(3, 3 + SLOTS);
/** By slot: the cells where the digit may yet go. A filled cell stays until the next deduction. */
export const candidates = memory.subarray(3 + SLOTS, STATE_SIZE);

const BLANK_GRID: Digits = Array.from({ length: 81 }, () => 0);

/** Starts on a grid. False if a value is no digit, or if a row repeats one. */
export function load(digits: Digits): boolean {
  for (let index = 0; index < 3 + SLOTS; index++) memory[index] = 0;
  for (let band = 0; band < 3; band++) {
    for (let bit = 0; bit < 27; bit++) {
      const digit = digits[27 * band + bit];
      if ((digit & 15) !== digit || digit > 9) return false;
      // `empty` lies just before `placed`, as if for the digit 0, which saves a branch.
      memory[3 * digit + band] |= 1 << bit;
    }
    for (let slot = band; slot < SLOTS; slot += 3) {
      const cells = placed[slot];
      const rows = rowsOf(cells);
      const withoutFirstOfEachRow = cells & (cells - (rows & FIRST_COLUMN));
      if (withoutFirstOfEachRow !== 0) return false;
      candidates[slot] = empty[band] & ~rows;
    }
  }
  return true;
}

export function save(depth: number): void {
  memory.copyWithin((depth + 1) * STATE_SIZE, 0, STATE_SIZE);
}

export function restore(depth: number): void {
  memory.copyWithin(0, (depth + 1) * STATE_SIZE, (depth + 2) * STATE_SIZE);
}

/** Leaves the digit only this cell in its row, so that the next deduction places it there. */
export function confine(slot: number, bit: number): void {
  candidates[slot] &= ~(FIRST_ROW << (bit - (bit % 9))) | (1 << bit);
}

export function placedDigits(): Digits {
  const digits = BLANK_GRID.slice();
  for (let digit = 1, slot = 0; digit <= 9; digit++) {
    for (let band = 0; band < 3; band++, slot++) {
      for (let cells = placed[slot]; cells !== 0; cells &= cells - 1) {
        digits[27 * band + lowestBit(cells)] = digit;
      }
    }
  }
  return digits;
}
