import { isSolved } from '../../model/conflicts';
import { geometryOf } from '../../model/geometry';
import type { Problem } from '../../text/problem';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Analysis } from './analysis';
import { findErrors, isPlainlySound } from './errors';

export const VERDICTS = ['unreadable', 'conflict', 'solved', 'dead-end', 'incomplete'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** From this many puzzles on, a text is a large collection. */
export const LARGE_COLLECTION = 200;

const NO_ERRORS: readonly Problem[] = [];

/**
 * What the rules alone decide; only a search can find a dead end.
 *
 * @param inBulk It is one of a large collection, and nobody is editing it or has asked about it.
 */
export function judgeByRules(
  puzzle: Puzzle,
  inBulk: boolean = false,
): { verdict: Verdict; errors: readonly Problem[] } {
  const { rules, grid } = puzzle.position;
  if (inBulk && isPlainlySound(puzzle))
    return { verdict: grid.includes(0) ? 'incomplete' : 'solved', errors: NO_ERRORS };
  const errors = findErrors(puzzle);
  if (!isReadable(puzzle)) return { verdict: 'unreadable', errors };
  if (errors.length > 0) return { verdict: 'conflict', errors };
  return { verdict: isSolved(geometryOf(rules), grid) ? 'solved' : 'incomplete', errors };
}

export function verdictAfterSearch(byRules: Verdict, analysis: Analysis | undefined): Verdict {
  return byRules === 'incomplete' && analysis?.completions === 0 ? 'dead-end' : byRules;
}
