/** The one place where a puzzle's problems are put together, for every face. */
import { bySpan, type Doubt, type Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import { headerOf, sectionOn } from '../../text/rules/sections';
import type { Analysis, Count } from './analysis';
import { findErrors } from './errors';
import { describeAmbiguity, describeUndecided, findDeadEnd } from './search-words';
import { weightOf } from './verdict';

/** The part of an analysis that is to be shown. */
export interface Shown extends Partial<Omit<Analysis, 'completions'>> {
  /** The solutions still weigh the doubts, but are not reported themselves. */
  readonly hidesSolutions?: boolean;
}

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
  const isFull = !puzzle.position.grid.includes(0);
  const searched = errors.length > 0 ? [] : searchProblems(shown, isFull);
  const located = searched.map((one) => ({ code: one.code, ...one.locate(puzzle) }));
  const notices = weighed(puzzle.notices, isFull, shown.solutions);
  return [...errors, ...notices, ...located].sort((a, b) => bySpan(a.span, b.span));
}

export function weighed(doubts: readonly Doubt[], isFull: boolean, solutions?: Count): Problem[] {
  return doubts.flatMap((doubt) => {
    const severity = weightOf(doubt, isFull, solutions);
    return severity ? { ...doubt, severity } : [];
  });
}

export function searchProblems(shown: Shown, isFull: boolean): PendingProblem[] {
  const { solutions, differs, interruption } = shown.hidesSolutions ? ({} as Shown) : shown;
  const { mistakes } = shown;
  const problems: PendingProblem[] = [];
  if (solutions === 0) problems.push({ code: 'no-solution', locate: noSolution });
  if (differs) problems.push(onFirstRow('many-solutions', (it) => describeAmbiguity(it, differs)));
  if (solutions === null && interruption && !isFull)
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

function noSolution({ position, givensText, inherited }: Puzzle): Omit<Problem, 'code'> {
  const deadEnd = findDeadEnd(position);
  const span = (deadEnd && givensText.spanOf(deadEnd.cell)) ?? givensText.rows[0];
  const message = deadEnd?.reason ?? 'This puzzle has no solution.';
  const line = inherited?.declarations.at(0)?.spans[0].line;
  const section = inherited && line !== undefined && sectionOn(inherited.sections, line);
  if (!section) return { message, span };
  const origin = `It inherits rules from line ${line + 1}.`;
  return { message: `${message} ${origin}`, span, inherited: headerOf(section.name) };
}

function mistake(puzzle: Puzzle, cell: number, together: boolean): Omit<Problem, 'code'> {
  const played = playedText(puzzle);
  const symbol = puzzle.position.symbols[puzzle.position.grid[cell]];
  const message = together
    ? `No solution has ${symbol} here together with the other entries.`
    : `${symbol} is wrong here.`;
  return { message, span: played.spanOf(cell) ?? played.rows[0], cell };
}
