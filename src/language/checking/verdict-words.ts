import { describeBrokenRules } from '../../model/conflict-words';
import { countEmpty } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import type { Position } from '../../model/position';
import { countOf, listOf } from '../../model/words';
import type { Problem } from '../../text/problem';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { noPuzzle } from '../../text/reader';
import { type Analysis, INTERRUPTIONS } from './analysis';
import { describeBlame } from './blame-words';
import { describeOtherBoxes, otherBoxes } from './other-boxes';
import { weighed } from './problems';
import { describeAmbiguity, describeUnknownRules, evidence, NO_SOLUTION } from './search-words';

/** Where a player stands. Without an analysis, whether the grid can be completed is not known. */
export function describeVerdict(
  puzzle: Puzzle,
  errors: readonly Problem[],
  analysis?: Partial<Analysis>,
): string {
  const { position } = puzzle;
  const empty = countEmpty(position.grid);
  if (!isReadable(puzzle)) return describeUnreadable(puzzle.problems);
  if (errors.length > 0) {
    const other = otherBoxes(puzzle);
    return describeConflict(puzzle, errors) + (other ? ` ${describeOtherBoxes(other)}` : '');
  }
  const doubts = weighed(puzzle.doubts, empty === 0, analysis?.solutions);
  const doubt = doubts.find(({ severity }) => severity !== 'information');
  if (empty === 0 && !doubt) return describeSolved(position);
  if (empty === 0 && doubt)
    return `The grid is full and breaks no known rule, but it is not verified: ${describeDoubt(doubt)}.`;
  const unknown = analysis?.solutions === 1 ? undefined : describeUnknownRules(position);
  const caveat = doubt && !unknown ? ` But ${describeDoubt(doubt)}.` : '';
  if (analysis?.completions === 0) return describeDeadEnd(puzzle, analysis) + caveat;
  const lead = `No ${doubt ? 'known ' : ''}rule is broken, and ${countOf(empty, 'cell is', 'cells are')} empty.`;
  return `${lead} ${unknown ?? describeOutlook(position, analysis)}${caveat}`;
}

/** It quotes nothing from the file, as a notification would make a link of what looks like one. */
function describeDoubt({ code, span }: Problem): string {
  const line = `line ${span.line + 1}`;
  if (code === 'unknown-rule') return `${line} has a rule that is not known`;
  if (code === 'undeclared-rule') return `${line} may mean a rule that was not checked`;
  return `${line} looks like part of the puzzle, and was not read`;
}

function describeSolved({ rules, symbols }: Position): string {
  const { boxes, size } = geometryOf(rules);
  const houses = listOf(['row', 'column', ...boxes.slice(0, 1).map(({ kind }) => kind)]);
  const others = rules.extras.length > 0 ? ', and every other rule is kept' : '';
  return `Congratulations, the puzzle is solved! Every ${houses} holds ${symbols[1]} to ${symbols[size]}${others}.`;
}

/** Why there is no grid to act on: it cannot be read, or there is no puzzle at all. */
export function whyUnreadable(puzzle: Puzzle | undefined): string {
  return describeUnreadable(puzzle?.problems ?? [noPuzzle(0)]);
}

export function describeUnreadable([first, ...others]: readonly Problem[]): string {
  const more =
    others.length > 0
      ? ` There ${others.length > 1 ? 'are' : 'is'} ${countOf(others.length, 'more such problem')}.`
      : '';
  return `This cannot be read as a Sudoku at line ${first.span.line + 1}, column ${first.span.start + 1}: ${first.message}${more}`;
}

function describeConflict(puzzle: Puzzle, errors: readonly Problem[]): string {
  const { position, stateText, solutionText } = puzzle;
  const ofPuzzle = stateText ? describeBrokenRules(position, position.givens) : '';
  if (ofPuzzle) return `The puzzle's own givens break a rule. ${ofPuzzle}`;
  const played = errors.filter(({ span }) =>
    solutionText?.dialect === 'absent'
      ? false
      : !solutionText?.rows.some(({ line }) => line === span.line),
  );
  if (played.length === 0 && !describeBrokenRules(position))
    return `The solution in the file is wrong: ${errors[0].message}`;
  const changed = played.filter(({ code }) => code === 'changed-given');
  const lead = changed.length > 1 ? `${changed.length} givens were changed` : 'A given was changed';
  return [changed.length > 0 ? `${lead}: ${changed[0].message}` : '', describeBrokenRules(position)]
    .join(' ')
    .trim();
}

function describeDeadEnd(
  { position, stateText }: Puzzle,
  { mistakes, blame }: Partial<Analysis>,
): string {
  if (mistakes?.together)
    return 'No rule is broken, but the grid cannot be completed: each entry fits some solution, and no solution has them all.';
  if (mistakes)
    return `No rule is broken, but the grid cannot be completed: ${countOf(mistakes.cells.length, 'entry is', 'entries are')} wrong.`;
  const lead = stateText
    ? 'The puzzle itself has no solution, whatever is entered.'
    : 'No rule is broken, but the grid cannot be completed.';
  if (!blame) return [lead, ...evidence(position)].join(' ');
  return [
    stateText ? lead : NO_SOLUTION,
    describeBlame(position, blame),
    ...evidence(position),
  ].join(' ');
}

function describeOutlook(position: Position, analysis: Partial<Analysis> | undefined): string {
  if (analysis?.completions === undefined) return 'Whether it can be completed is not known.';
  const { interruption, completions, differs } = analysis;
  const ways = interruption
    ? `${INTERRUPTIONS[interruption]}, so whether it can be completed is not known.`
    : `It can be completed in ${completions === 1 ? 'exactly one way' : 'more than one way'}.`;
  return differs ? `${ways} ${describeAmbiguity(position, differs)}` : ways;
}
