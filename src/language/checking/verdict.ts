import { toSudoku } from '../../model/digits';
import type { Problem } from '../../text/problem';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Analysis } from './analysis';

export const VERDICTS = ['unreadable', 'conflict', 'solved', 'dead-end', 'incomplete'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The verdict as far as the rules alone decide it; only a search can find a dead end. */
export function verdictByRules(puzzle: Puzzle, errors: readonly Problem[]): Verdict {
  if (!isReadable(puzzle)) return 'unreadable';
  if (errors.length > 0) return 'conflict';
  const { grid } = puzzle.position;
  return !grid.includes(0) && toSudoku(grid).isSolved() ? 'solved' : 'incomplete';
}

export function verdictAfterSearch(byRules: Verdict, analysis: Analysis | undefined): Verdict {
  return byRules === 'incomplete' && analysis?.completions === 0 ? 'dead-end' : byRules;
}
