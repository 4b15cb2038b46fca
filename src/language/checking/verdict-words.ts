import { describeBrokenRules } from '../../model/conflict-words';
import { countEmpty } from '../../model/digits';
import { countOf, grouped, listOf } from '../../model/words';
import type { Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import type { Analysis } from './analysis';
import { describeAmbiguity, findDeadEnd } from './findings';
import { verdictAfterSearch, verdictByRules, VERDICTS, type Verdict } from './verdict';

/** Where a player stands. Without an analysis, whether the grid can be completed is not known. */
export function describeVerdict(
  puzzle: Puzzle,
  errors: readonly Problem[],
  analysis?: Analysis,
): string {
  switch (verdictAfterSearch(verdictByRules(puzzle, errors), analysis)) {
    case 'unreadable':
      return describeUnreadable(puzzle.problems);
    case 'conflict':
      return describeConflict(puzzle, errors);
    case 'solved':
      return 'Congratulations, the puzzle is solved! Every row, column and box holds 1 to 9.';
    case 'dead-end':
      return describeDeadEnd(puzzle, analysis);
    case 'incomplete':
      return `No rule is broken, and ${countOf(countEmpty(puzzle.position.grid), 'cell is', 'cells are')} empty. ${describeOutlook(analysis)}`;
  }
}

export function describeUnreadable([first, ...others]: readonly Problem[]): string {
  const more =
    others.length > 0
      ? ` There ${others.length > 1 ? 'are' : 'is'} ${countOf(others.length, 'more such problem')}.`
      : '';
  return `This cannot be read as a Sudoku at line ${first.span.line + 1}, column ${first.span.start + 1}: ${first.message}${more}`;
}

function describeConflict({ position, stateText }: Puzzle, errors: readonly Problem[]): string {
  const ofPuzzle = stateText ? describeBrokenRules(position, position.givens) : '';
  if (ofPuzzle) return `The puzzle's own givens break a rule. ${ofPuzzle}`;
  const changed = errors.filter(({ code }) => code === 'changed-given');
  const lead = changed.length > 1 ? `${changed.length} givens were changed` : 'A given was changed';
  return [changed.length > 0 ? `${lead}: ${changed[0].message}` : '', describeBrokenRules(position)]
    .join(' ')
    .trim();
}

function describeDeadEnd({ position, stateText }: Puzzle, analysis: Analysis | undefined): string {
  const mistakes = analysis?.mistakes;
  if (mistakes?.together)
    return 'No rule is broken, but the grid cannot be completed: each entry fits some solution, and no solution has them all.';
  if (mistakes)
    return `No rule is broken, but the grid cannot be completed: ${countOf(mistakes.cells.length, 'entry is', 'entries are')} wrong.`;
  const lead = stateText
    ? 'The puzzle itself has no solution, whatever is entered.'
    : 'No rule is broken, but the grid cannot be completed.';
  return `${lead} ${findDeadEnd(position.givens)?.reason ?? ''}`.trim();
}

function describeOutlook(analysis: Analysis | undefined): string {
  if (!analysis) return 'Whether it can be completed is not known.';
  const ways = `It can be completed in ${analysis.completions === 1 ? 'exactly one way' : 'more than one way'}.`;
  return analysis.differs ? `${ways} ${describeAmbiguity(analysis.differs)}` : ways;
}

const TALLY_WORDS: Record<Verdict, string> = {
  unreadable: 'unreadable',
  conflict: 'with a broken rule',
  solved: 'solved',
  'dead-end': 'at a dead end',
  incomplete: 'incomplete',
};

export type Tally = Record<Verdict, number>;

export function emptyTally(): Tally {
  return { unreadable: 0, conflict: 0, solved: 0, 'dead-end': 0, incomplete: 0 };
}

/** As in `50 puzzles: 2 solved and 48 incomplete`. */
export function describeTally(tally: Tally): string {
  const present = VERDICTS.filter((verdict) => tally[verdict] > 0);
  const total = countOf(
    present.reduce((sum, verdict) => sum + tally[verdict], 0),
    'puzzle',
  );
  return (
    total +
    (present.length > 0
      ? `: ${listOf(present.map((verdict) => `${grouped(tally[verdict])} ${TALLY_WORDS[verdict]}`))}`
      : '')
  );
}
