import { findBlame } from '../../logic/slips/blame';
import type { Limits } from '../../solver/limits';
import { solve } from '../../solver/solve';
import type { Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { analyse } from './analyse';
import type { Analysis, Count } from './analysis';
import { problemsOf } from './problems';
import { judgeByRules, type Verdict, verdictOf } from './verdict';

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
  const { standing, errors } = judgeByRules(puzzle, inBulk);
  const { position } = standing === 'conflict' ? withoutEntries(puzzle) : puzzle;
  const found = standing === 'unreadable' ? undefined : analyse(position, limits);
  const analysis =
    found?.solutions === 0 && errors.length === 0
      ? { ...found, blame: findBlame(position.rules, position.givens, limits) }
      : found;
  return {
    verdict: verdictOf(standing, puzzle.doubts, analysis),
    problems: problemsOf(puzzle, analysis, errors),
    analysis,
  };
}

/** The number of solutions, if a doubt about the puzzle turns on it. Otherwise nothing is searched. */
export function solutionsForDoubts({ doubts, problems, position }: Puzzle): Count | undefined {
  const isNeeded = problems.length === 0 && doubts.some(({ settledBy }) => settledBy);
  return isNeeded ? solve(position.rules, position.givens).count : undefined;
}

/** The puzzle as it was set, without a player's entries. */
export function withoutEntries(puzzle: Puzzle): Puzzle {
  const { position } = puzzle;
  return { ...puzzle, stateText: undefined, position: { ...position, grid: position.givens } };
}
