import { findErrors } from '../language/checking/errors';
import { withoutEntries, type Examination } from '../language/checking/examine';
import type { Verdict } from '../language/checking/verdict';
import { countEmpty } from '../model/digits';
import { countOf } from '../model/words';
import type { Problem } from '../text/problem';
import type { Puzzle } from '../text/puzzle';

export type Expectation = 'solved' | 'unique' | 'unsolvable';

const SOLUTIONS = ['no solution', 'exactly one solution', 'more than one solution'];

/** Says how a puzzle falls short of the expectation, if it does. */
export function describeUnmet(
  expectation: Expectation,
  puzzle: Puzzle,
  { verdict, analysis }: Examination,
): string | undefined {
  const lead = `Expected this puzzle to be ${expectation}, but`;
  if (!analysis) return `${lead} it is unreadable.`;
  if (verdict === 'unverified') return `${lead} it is unverified.`;
  if (expectation === 'solved') {
    return verdict === 'solved' ? undefined : `${lead} ${whyUnsolved(puzzle, verdict)}.`;
  }
  const wanted = expectation === 'unique' ? 1 : 0;
  const { solutions } = analysis;
  if (solutions === null) return `${lead} its number of solutions is not known.`;
  return solutions === wanted ? undefined : `${lead} it has ${SOLUTIONS[solutions]}.`;
}

function whyUnsolved({ position }: Puzzle, verdict: Verdict): string {
  if (verdict === 'conflict') return 'it breaks a rule';
  return `${countOf(countEmpty(position.grid), 'cell is', 'cells are')} empty`;
}

/** Whether the problem is what makes the puzzle unsolvable, and not a fault of its state. */
export function makesUnsolvable(puzzle: Puzzle, { code, cell }: Problem): boolean {
  if (code !== 'duplicate') return code === 'no-solution' || code === 'cage-layout';
  return findErrors(withoutEntries(puzzle)).some((ofGivens) => ofGivens.cell === cell);
}
