import type { DigitSet } from './candidates';
import type { Digits } from './digits';

/** Where a game stands. In a plain grid every digit is a given, and there are no marks. */
export interface Position {
  readonly givens: Digits;
  /** The givens and the entries. */
  readonly grid: Digits;
  /** Each cell's pencil marks, 0 for none. A filled cell may keep old marks; its digit wins. */
  readonly marks: readonly DigitSet[];
}

export const NO_MARKS: readonly DigitSet[] = new Array<DigitSet>(81).fill(0);
