import type { Digits } from './digits';
import { DIGITS, PEERS } from './houses';

/** A set of digits: bit 0 stands for 1, and bit 8 for 9. */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0x1ff;

export function setOf(digit: number): DigitSet {
  return 1 << (digit - 1);
}

/** The members of a set, ascending. */
export function digitsIn(set: DigitSet): number[] {
  return DIGITS.filter((digit) => set & setOf(digit));
}

/** The digits that no peer of the cell holds. */
export function candidatesAt(digits: Digits, cell: number): DigitSet {
  let set = ALL_DIGITS;
  for (const peer of PEERS[cell]) if (digits[peer]) set &= ~setOf(digits[peer]);
  return set;
}
