/**
 * Each takes text in any layout, size and rules. It throws a `TypeError` for what is not a string,
 * and a `RangeError` for a text without a puzzle. All but `check` take exactly one readable puzzle.
 */
import { drawGrid } from '../drawing/grid';
import { LARGE_COLLECTION } from '../language/service';
import { examine, findHint } from '../language/tasks';
import { rate as ratePosition } from '../logic/rating';
import { puzzleOf, puzzlesOf } from './arguments';
import { checkRecord, hintRecord, ratingRecord } from './records';
import type { Check, Hint, Rating } from './types';

/** For each puzzle of a text, readable or not, what `sudoku check --json` says about it. */
export function check(text: string): Check[] {
  return puzzlesOf('check', text).map((puzzle, index) =>
    checkRecord(puzzle.line, examine(puzzle, {}, index >= LARGE_COLLECTION), puzzle),
  );
}

/** How hard the one puzzle of a text is, from its givens. */
export function rate(text: string): Rating {
  return ratingRecord(ratePosition(puzzleOf('rate', text).position));
}

/** The way to the next digit of the one puzzle of a text, from its entries and marks. */
export function hint(text: string): Hint {
  const { position } = puzzleOf('hint', text);
  return hintRecord(findHint(position, { toNextDigit: true }), position.rules);
}

/** The one puzzle of a text as an SVG picture, with its rules, entries and marks. */
export function render(text: string): string {
  const { position, title } = puzzleOf('render', text);
  return drawGrid(position, { title });
}
