import type { Solutions } from '../../solver/solve';
import { isDecided, type TrueCandidates, trueCandidates } from '../../logic/givens/true-candidates';
import { setOf } from '../../model/bits';
import type { Position } from '../../model/position';
import { hasUncheckedRules } from '../../model/rules';
import { DEFAULT_TIME_LIMIT } from '../../solver/limits';
import type { Searcher } from './searcher';

/** The first marks come soon. Later slices are longer, as the digits that are left are harder. */
const FIRST_SECONDS = 0.1;
const MOST_SECONDS = 1;

/**
 * The true candidates as they grow, until all are decided, the time is up or `signal` cancels. The
 * search goes in slices, so that a check of another puzzle gets its turn between two of them.
 */
export async function* growingCandidates(
  searcher: Searcher<{ trueCandidates: typeof trueCandidates }>,
  { rules, givens }: Position,
  solutions: Solutions,
  signal: AbortSignal,
): AsyncGenerator<ShownCandidates> {
  if (solutions.count === 1) {
    const found = solutions.solution.map(setOf);
    yield { found, undecided: found.map(() => 0), isSearching: false };
    return;
  }
  if (solutions.count === 0 || hasUncheckedRules(rules)) return;
  let soFar: TrueCandidates | undefined;
  let left = DEFAULT_TIME_LIMIT;
  for (let slice = FIRST_SECONDS; left > 0; slice = Math.min(2 * slice, MOST_SECONDS)) {
    const options = { signal, background: true };
    soFar = await searcher.run((some) => some.trueCandidates(rules, givens, slice, soFar), options);
    if (!soFar || signal.aborted) return;
    left = isDecided(soFar) ? 0 : left - slice;
    yield { found: soFar.found, undecided: soFar.undecided, isSearching: left > 0 };
  }
}

export interface ShownCandidates extends Pick<TrueCandidates, 'found' | 'undecided'> {
  readonly isSearching: boolean;
}
