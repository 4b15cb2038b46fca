/** Small sets as bit masks: of digits, or of places in a house. */

/** A set of digits: bit 0 stands for 1. */
export type DigitSet = number;

export function setOf(digit: number): DigitSet {
  return 1 << (digit - 1);
}

/** The digits from 1 to `size`. */
export function allDigits(size: number): DigitSet {
  return (1 << size) - 1;
}

/** The members of a set, ascending. */
export function digitsIn(set: DigitSet): number[] {
  const digits: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}

export function lowestDigit(set: DigitSet): number {
  return lowestBit(set) + 1;
}

/** The index of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  // Sums the bits in pairs, then in fours, then in bytes; the multiplication adds the bytes.
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function isSingle(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

/** A digit that may go in a cell. */
export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

/** The digits from 1 to `size` that pass a test. */
export function digitsThat(size: number, passes: (digit: number) => boolean): DigitSet {
  let set = 0;
  for (let digit = 1; digit <= size; digit++) if (passes(digit)) set |= setOf(digit);
  return set;
}

/** The items whose indexes are in the mask. */
export function pick<T>(items: readonly T[], mask: number): T[] {
  const picked: T[] = [];
  for (let rest = mask; rest; rest &= rest - 1) picked.push(items[lowestBit(rest)]);
  return picked;
}
