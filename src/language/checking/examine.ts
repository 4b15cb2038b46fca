import type { Limits } from '../../solver/limits';
import type { Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { analyse } from './analyse';
import type { Analysis } from './analysis';
import { problemsOf } from './problems';
import { judgeByRules, verdictAfterSearch, type Verdict } from './verdict';

/** All that can be said about a puzzle. */
export interface Examination {
  readonly verdict: Verdict;
  readonly problems: readonly Problem[];
  /** Undefined if the puzzle is unreadable. */
  readonly analysis?: Analysis;
}

/**
 * Checks the rules and searches in one go, for callers that can wait. Mistakes are included.
 *
 * @param inBulk The puzzle comes after `LARGE_COLLECTION` others.
 */
export function examine(puzzle: Puzzle, limits?: Limits, inBulk?: boolean): Examination {
  const { verdict, errors } = judgeByRules(puzzle, inBulk);
  const { position } = verdict === 'conflict' ? withoutEntries(puzzle) : puzzle;
  const analysis = verdict === 'unreadable' ? undefined : analyse(position, limits);
  return {
    verdict: verdictAfterSearch(verdict, analysis),
    problems: problemsOf(puzzle, analysis, errors),
    analysis,
  };
}

/** The puzzle as it was set, without a player's entries. */
export function withoutEntries(puzzle: Puzzle): Puzzle {
  const { position } = puzzle;
  return { ...puzzle, stateText: undefined, position: { ...position, grid: position.givens } };
}
