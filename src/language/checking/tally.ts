import { countOf, grouped, listOf } from '../../model/words';
import { VERDICTS, type Verdict } from './verdict';

/** How many puzzles have each verdict. */
export type Tally = Record<Verdict, number>;

const WORDS: Record<Verdict, string> = {
  unreadable: 'unreadable',
  conflict: 'with a broken rule',
  solved: 'solved',
  unverified: 'unverified',
  'dead-end': 'at a dead end',
  incomplete: 'incomplete',
};

export function emptyTally(): Tally {
  return { unreadable: 0, conflict: 0, solved: 0, unverified: 0, 'dead-end': 0, incomplete: 0 };
}

/**
 * As in `50 puzzles: 2 solved and 48 incomplete`.
 * @param ambiguous How many of the incomplete ones have several solutions, and are counted apart.
 */
export function describeTally(tally: Tally, ambiguous: number = 0): string {
  const total = VERDICTS.reduce((sum, verdict) => sum + tally[verdict], 0);
  const counts = { ...tally, incomplete: tally.incomplete - ambiguous };
  const parts = VERDICTS.filter((verdict) => counts[verdict] > 0).map(
    (verdict) => `${grouped(counts[verdict])} ${WORDS[verdict]}`,
  );
  if (ambiguous > 0) parts.push(`${grouped(ambiguous)} with several solutions`);

  return countOf(total, 'puzzle') + (parts.length > 0 ? `: ${listOf(parts)}` : '');
}
