import { isSolved } from '../../model/breaches';
import { geometryOf } from '../../model/geometry';
import { severityOf, type Doubt, type Problem, type Severity } from '../../text/problem';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Analysis, Count } from './analysis';
import { findErrors, isPlainlySound } from './errors';

export const VERDICTS = [
  'unreadable',
  'conflict',
  'solved',
  'unverified',
  'dead-end',
  'incomplete',
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the known rules say of a grid, before any doubt or search is taken into account. */
export type Standing = 'unreadable' | 'conflict' | 'full' | 'open';

/** All that decides how much a doubt weighs. */
export type Weighable = Pick<Doubt, 'code' | 'severity' | 'settledBy'>;

/** From this many puzzles on, a text is a large collection. */
export const LARGE_COLLECTION = 200;

const NO_ERRORS: readonly Problem[] = [];

/** @param inBulk It is one of a large collection, and nobody is editing it or has asked about it. */
export function judgeByRules(
  puzzle: Puzzle,
  inBulk: boolean = false,
): { standing: Standing; errors: readonly Problem[] } {
  const { rules, grid } = puzzle.position;
  if (inBulk && isPlainlySound(puzzle))
    return { standing: grid.includes(0) ? 'open' : 'full', errors: NO_ERRORS };
  const errors = findErrors(puzzle);
  if (!isReadable(puzzle)) return { standing: 'unreadable', errors };
  if (errors.length > 0) return { standing: 'conflict', errors };
  return { standing: isSolved(geometryOf(rules), grid) ? 'full' : 'open', errors };
}

/** Every face gets its verdict here. */
export function verdictOf(
  standing: Standing,
  doubts: readonly Weighable[],
  { solutions, completions }: Partial<Analysis> = {},
): Verdict {
  if (standing === 'open') return completions === 0 ? 'dead-end' : 'incomplete';
  if (standing !== 'full') return standing;
  return doubts.some((doubt) => stands(doubt, solutions)) ? 'unverified' : 'solved';
}

/** Whether a doubt keeps a full grid from being called solved. */
export function stands(doubt: Weighable, solutions: Count | undefined): boolean {
  return (weightOf(doubt, true, solutions) ?? 'information') !== 'information';
}

/** A doubt's severity, given the solutions of the givens. Undefined if it is not worth a word. */
export function weightOf(
  doubt: Weighable,
  isFull: boolean,
  solutions: Count | undefined,
): Severity | undefined {
  const { settledBy } = doubt;
  if (settledBy === 'unambiguous') return solutions === 2 ? severityOf(doubt) : undefined;
  const isSettled = settledBy === 'unique' || (settledBy === 'unique-so-far' && !isFull);
  return isSettled && solutions === 1 ? 'information' : severityOf(doubt);
}

/** Whether a verdict is shown as information, and not as a warning. */
export function isFine(verdict: Verdict): boolean {
  return verdict === 'solved' || verdict === 'incomplete';
}
