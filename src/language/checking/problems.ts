/** The one place where a puzzle's problems are put together, for every face. */
import type { Blame } from '../../logic/slips/blame';
import type { Extra } from '../../model/rule';
import { extraKey } from '../../model/rules';
import { bySpan, type Doubt, type Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import { headerOf, sectionOn, spanOfClue } from '../../text/rules/sections';
import type { Analysis, Count } from './analysis';
import { accusations, describeMend } from './blame-words';
import { layoutProblems } from './cage-signs';
import { findErrors } from './errors';
import {
  describeAmbiguity,
  describeNoSolution,
  describeUndecided,
  evidence,
  findDeadEnd,
  NO_SOLUTION,
} from './search-words';
import { weightOf } from './verdict';

/** The part of an analysis that is to be shown. */
export interface Shown extends Partial<Omit<Analysis, 'completions'>> {
  /** The solutions still weigh the doubts, but are not reported themselves. */
  readonly hidesSolutions?: boolean;
}

/** A problem, at one place or a few, whose code is known before the puzzle's text is at hand, so that it can be counted. */
interface PendingProblem {
  readonly code: Problem['code'];
  readonly locate: (puzzle: Puzzle) => Omit<Problem, 'code'>[];
}

/** In reading order. One cause gets one message: a grid with an error gets none from the search. */
export function problemsOf(
  puzzle: Puzzle,
  shown: Shown = {},
  errors: readonly Problem[] = findErrors(puzzle),
): Problem[] {
  const isFull = !puzzle.position.grid.includes(0);
  const searched = errors.length > 0 ? [] : searchProblems(shown, isFull);
  const located = searched.flatMap(({ code, locate }) =>
    locate(puzzle).map((problem) => ({ code, ...problem })),
  );
  const notices = weighed(puzzle.notices, isFull, shown.solutions);
  const signs = weighedSigns(layoutProblems(puzzle), shown, errors.length > 0);
  return [...errors, ...notices, ...signs, ...located].sort((a, b) => bySpan(a.span, b.span));
}

/** Once the search has named a clue, its message tells of the signs too. */
export function weighedSigns(
  signs: readonly Problem[],
  shown: Shown,
  hasErrors: boolean,
): Problem[] {
  if (shown.blame && !shown.hidesSolutions && !hasErrors) return [];
  return signs.map((sign) => (shown.solutions === 1 ? { ...sign, severity: 'information' } : sign));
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
  if (solutions === 0)
    problems.push({ code: 'no-solution', locate: (it) => noSolution(it, shown.blame) });
  if (differs) problems.push(onFirstRow('many-solutions', (it) => describeAmbiguity(it, differs)));
  if (solutions === null && interruption && !isFull)
    problems.push(onFirstRow('undecided', () => describeUndecided(interruption)));
  for (const cell of mistakes?.cells ?? [])
    problems.push({ code: 'mistake', locate: (it) => [mistake(it, cell, !!mistakes?.together)] });
  return problems;
}

function onFirstRow(
  code: Problem['code'],
  describe: (position: Puzzle['position']) => string,
): PendingProblem {
  return {
    code,
    locate: ({ position, givensText }) => [
      { message: describe(position), span: givensText.rows[0] },
    ],
  };
}

/** The clues that the puzzle's own text does not state, and that so cannot be underlined. */
export function cluesFromElsewhere({ position, rulesText }: Puzzle): readonly Extra[] {
  const { extras } = position.rules;
  if (!rulesText) return extras;
  const own = new Set(rulesText.declarations.map(({ extra }) => extra && extraKey(extra)));
  return extras.filter((clue) => !own.has(extraKey(clue)));
}

/** In how many places `no-solution` stands. */
export function countPlaces(blame: Blame | undefined, fromElsewhere: readonly Extra[]): number {
  if (!blame) return 1;
  const clues = blame.kind === 'together' ? blame.clues : blame.suspects.map(({ clue }) => clue);
  const keys = new Set(fromElsewhere.map(extraKey));
  return clues.some((clue) => keys.has(extraKey(clue))) ? 1 : clues.length;
}

/** At each clue that is to blame or, unless the puzzle's own text has them all, on the grid. */
function noSolution(puzzle: Puzzle, blame: Blame | undefined): Omit<Problem, 'code'>[] {
  const { position, rulesText } = puzzle;
  const accused = blame ? accusations(position, blame) : [];
  const spans = accused.flatMap(({ clue }) => spanOfClue(rulesText, clue) ?? []);
  if (!blame || spans.length < accused.length) return [noSolutionOnGrid(puzzle, blame)];
  const reasons = evidence(position);
  return accused.map(({ clue, text, mends }, at) => ({
    message: [NO_SOLUTION, text, ...reasons].join(' '),
    span: spans[at],
    mends: mends.map((mend) => ({
      title: describeMend(clue, mend),
      typed: clue,
      meant: mend.clue,
    })),
  }));
}

function noSolutionOnGrid(
  { position, givensText, inherited }: Puzzle,
  blame: Blame | undefined,
): Omit<Problem, 'code'> {
  const deadEnd = findDeadEnd(position);
  const span = (deadEnd && givensText.spanOf(deadEnd.cell)) ?? givensText.rows[0];
  const message = blame ? describeNoSolution(position, blame) : (deadEnd?.reason ?? NO_SOLUTION);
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
