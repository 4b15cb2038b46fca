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
