import { describePlaces } from '../../model/conflict-words';
import { conflictsIn, type Conflict } from '../../model/conflicts';
import { cellName, CELLS, NINE } from '../../model/houses';
import { bySpan, type Problem } from '../../text/problem';
import type { Puzzle, WrittenGrid } from '../../text/puzzle';

/** Every error of a puzzle, in reading order: what cannot be read, and what breaks a rule. */
export function findErrors(puzzle: Puzzle): Problem[] {
  const { givensText, stateText } = puzzle;
  const errors = [...puzzle.problems, ...duplicates(stateText ?? givensText)];
  if (stateText) {
    // Where givens and entries share one grid, a clash of givens is already there.
    const flagged = errors.filter(({ code }) => code === 'duplicate');
    const ofGivens = duplicates(givensText).filter(
      ({ span }) => !flagged.some((other) => bySpan(other.span, span) === 0),
    );
    errors.push(...ofGivens, ...changedGivens(givensText, stateText));
  }
  return errors.sort((a, b) => bySpan(a.span, b.span));
}

function duplicates(grid: WrittenGrid): Problem[] {
  return conflictsIn(NINE, grid.digits).flatMap((conflict) => duplicate(grid, conflict));
}

function duplicate(grid: WrittenGrid, { cell, digit, groups, partners }: Conflict): Problem[] {
  const span = grid.spanOf(cell);
  const related = partners.flatMap((partner) => {
    const partnerSpan = grid.spanOf(partner);
    return partnerSpan
      ? { span: partnerSpan, message: `${digit} is also at ${cellName(partner)}.` }
      : [];
  });
  const message = `${digit} is repeated ${describePlaces(groups)}.`;
  return span ? [{ code: 'duplicate', message, span, cell, related }] : [];
}

function changedGivens(givens: WrittenGrid, state: WrittenGrid): Problem[] {
  const changed = CELLS.filter(
    (cell) => givens.digits[cell] > 0 && state.digits[cell] !== givens.digits[cell],
  );
  return changed.flatMap((cell): Problem[] => {
    const span = state.spanOf(cell);
    if (!span || state.problems.some((problem) => problem.cell === cell)) return [];
    return [
      {
        code: 'changed-given',
        message: describeChangedGiven(cell, givens.digits[cell], state.digits[cell]),
        span,
        cell,
      },
    ];
  });
}

function describeChangedGiven(cell: number, given: number, digit: number): string {
  return `${cellName(cell)} is given as ${given}, but is ${digit || 'blank'} here.`;
}
