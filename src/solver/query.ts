import type { Digits } from '../model/digits';
import type { Limits } from './limits';

/** What a search is asked for. */
export interface Query extends Limits {
  /** A full grid whose digits are tried first, which quickly finds solutions that are like it. */
  readonly near?: Digits;
  /** Only solutions that differ from `near` in this cell count. */
  readonly differsAt?: number;
}

/** Is called for each solution, which it may ask for, and returns whether to look for more. */
export type Visit = (solution: () => Digits) => boolean;
