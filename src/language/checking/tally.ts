import { countOf, grouped, listOf } from '../../model/words';
import { VERDICTS, type Verdict } from './verdict';

/** How many puzzles have each verdict. */
export type Tally = Record<Verdict, number>;

const WORDS: Record<Verdict, string> = {
  unreadable: 'unreadable',
  conflict: 'with a broken rule',
  solved: 'solved',
  'dead-end': 'at a dead end',
  incomplete: 'incomplete',
};

export function emptyTally(): Tally {
  return { unreadable: 0, conflict: 0, solved: 0, 'dead-end': 0, incomplete: 0 };
}

/**
 * As in `50 puzzles: 2 solved and 48 incomplete`. Two kinds can be counted apart.
 *
 * @param ambiguous How many of the incomplete ones have several solutions.
 * @param inDoubt How many of the solved ones have a rule that we cannot check.
 */
export function describeTally(tally: Tally, ambiguous: number = 0, inDoubt: number = 0): string {
  const total = VERDICTS.reduce((sum, verdict) => sum + tally[verdict], 0);
  const counts = {
    ...tally,
    solved: tally.solved - inDoubt,
    incomplete: tally.incomplete - ambiguous,
  };
  const parts = VERDICTS.filter((verdict) => counts[verdict] > 0).map(
    (verdict) => `${grouped(counts[verdict])} ${WORDS[verdict]}`,
  );
  if (ambiguous > 0) parts.push(`${grouped(ambiguous)} with several solutions`);
  if (inDoubt > 0) parts.push(`${grouped(inDoubt)} solved only as far as the rules are known`);
  return countOf(total, 'puzzle') + (parts.length > 0 ? `: ${listOf(parts)}` : '');
}
