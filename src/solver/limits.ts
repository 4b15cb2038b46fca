import type { DigitSet } from '../model/bits';
import type { Digits } from '../model/digits';

/** When a search gives up. The band solver never needs to, so classic puzzles ignore these. */
export interface Limits {
  /** In seconds. */
  readonly timeLimit?: number;
  /** A bound on work, for a result that must be the same on every machine. */
  readonly maxGuesses?: number;
}

/** In seconds. */
export const DEFAULT_TIME_LIMIT = 10;

/** For several searches that share one time limit: each call gives the limits that are left. */
export function countdown(limits: Limits = {}): () => Limits {
  if (limits.timeLimit === Infinity) return () => limits;
  const deadline = deadlineOf(limits);
  return () => ({ ...limits, timeLimit: (deadline - performance.now()) / 1000 });
}

/** On the clock of `performance.now`. */
export function deadlineOf({ timeLimit = DEFAULT_TIME_LIMIT }: Limits): number {
  return performance.now() + 1000 * timeLimit;
}

/** What a search is asked for. */
export interface Query extends Limits {
  /** A full grid whose digits are tried first, which quickly finds solutions that are like it. */
  readonly near?: Digits;
  /** Only solutions that differ from `near` in this cell count. */
  readonly differsAt?: number;
  /** By cell, digits that are known to include every solution's. It only saves work. */
  readonly within?: readonly DigitSet[];
}

/** Is called for each solution, which it may ask for, and returns whether to look for more. */
export type Visit = (solution: () => Digits) => boolean;
