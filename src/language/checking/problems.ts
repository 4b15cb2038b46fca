/** The one place where a puzzle's problems are put together, for every face. */
import { bySpan, type Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { Analysis } from './analysis';
import { findErrors } from './errors';
import { describeAmbiguity, describeUndecided, findDeadEnd } from './search-words';

/** The part of an analysis that is to be shown. */
export type Shown = Partial<Omit<Analysis, 'completions'>>;

/** A problem whose code is known before the puzzle's text is at hand, so that it can be counted. */
interface PendingProblem {
  readonly code: Problem['code'];
  locate(puzzle: Puzzle): Omit<Problem, 'code'>;
}

/** In reading order. One cause gets one message: a grid with an error gets none from the search. */
export function problemsOf(
  puzzle: Puzzle,
  shown: Shown = {},
  errors: readonly Problem[] = findErrors(puzzle),
): Problem[] {
  const searched = errors.length > 0 ? [] : searchProblems(shown);
  const located = searched.map((one) => ({ code: one.code, ...one.locate(puzzle) }));
  return [...errors, ...puzzle.notices, ...located].sort((a, b) => bySpan(a.span, b.span));
}

export function searchProblems({
  solutions,
  differs,
  interruption,
  mistakes,
}: Shown): PendingProblem[] {
  const problems: PendingProblem[] = [];
  if (solutions === 0) problems.push({ code: 'no-solution', locate: noSolution });
  if (differs) problems.push(onFirstRow('many-solutions', (it) => describeAmbiguity(it, differs)));
  if (solutions === null && interruption)
    problems.push(onFirstRow('undecided', () => describeUndecided(interruption)));
  for (const cell of mistakes?.cells ?? [])
    problems.push({ code: 'mistake', locate: (it) => mistake(it, cell, !!mistakes?.together) });
  return problems;
}

function onFirstRow(
  code: Problem['code'],
  describe: (position: Puzzle['position']) => string,
): PendingProblem {
  return {
    code,
    locate: ({ position, givensText }) => ({
      message: describe(position),
      span: givensText.rows[0],
    }),
  };
}

function noSolution({ position, givensText }: Puzzle): Omit<Problem, 'code'> {
  const deadEnd = findDeadEnd(position);
  const span = (deadEnd && givensText.spanOf(deadEnd.cell)) ?? givensText.rows[0];
  return { message: deadEnd?.reason ?? 'This puzzle has no solution.', span };
}

function mistake(puzzle: Puzzle, cell: number, together: boolean): Omit<Problem, 'code'> {
  const played = playedText(puzzle);
  const symbol = puzzle.position.symbols[puzzle.position.grid[cell]];
  const message = together
    ? `No solution has ${symbol} here together with the other entries.`
    : `${symbol} is wrong here.`;
  return { message, span: played.spanOf(cell) ?? played.rows[0], cell };
}
