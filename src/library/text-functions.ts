/**
 * Each takes rows of numbers, or text in any layout, size and rules. It throws a `TypeError` for an argument that it does not take,
 * and a `RangeError` for a text without a puzzle. All but `check` take exactly one readable puzzle.
 */
import { drawGrid } from '../drawing/grid';
import { examine } from '../language/checking/examine';
import { LARGE_COLLECTION } from '../language/checking/verdict';
import { rate as ratePosition } from '../logic/rating';
import { findHint } from '../play/tasks';
import { eachPuzzle } from '../text/reader';
import { puzzleOf, puzzlesOf, textOfInput, wrongType } from './arguments';
import { Grader } from './grading/grader';
import { PuzzleSet } from './grading/puzzle-set';
import { checkRecord, countRecord, DEFAULT_COUNT_LIMIT, hintRecord, ratingRecord } from './records';
import type { Check, Count, Grade, Hint, Input, Rating } from './types';

/** For each puzzle of a text, readable or not, what `sudoku check --json` says about it. */
export function check(text: Input): Check[];
export function check(text: Input, ...others: unknown[]): Check[] {
  return puzzlesOf('check', text, others).map((puzzle, index) =>
    checkRecord(puzzle.line, examine(puzzle, {}, index >= LARGE_COLLECTION), puzzle),
  );
}

/** How hard the one puzzle of a text is, from its givens. */
export function rate(text: Input): Rating;
export function rate(text: Input, ...others: unknown[]): Rating {
  return ratingRecord(ratePosition(puzzleOf('rate', text, others).position));
}

/** The way to the next digit of the one puzzle of a text, from its entries and marks. */
export function hint(text: Input): Hint;
export function hint(text: Input, ...others: unknown[]): Hint {
  const { position } = puzzleOf('hint', text, others);
  return hintRecord(findHint(position, { toNextDigit: true }), position.rules);
}

/** The one puzzle of a text as an SVG picture, with its rules, entries and marks. */
export function render(text: Input): string;
export function render(text: Input, ...others: unknown[]): string {
  const { position, title } = puzzleOf('render', text, others);
  return drawGrid(position, { title, withRules: true });
}

/** Finds and judges the answers to some puzzles in what a program printed, as `sudoku grade` does. */
export function grade(puzzles: Input, output: Input): Grade;
export function grade(puzzles: Input, output: Input, ...others: unknown[]): Grade {
  const grader = new Grader(new PuzzleSet(puzzlesOf('grade', puzzles, others)));
  for (const printed of eachPuzzle(textOfInput('grade', output), { isLog: true }))
    grader.add(printed);
  return grader.finish();
}

/** Counts the solutions of the one puzzle of a text, up to `limit`, which is 100,000 unless given. */
export function count(text: Input, options?: { readonly limit?: number }): Count;
export function count(text: Input, ...others: unknown[]): Count {
  const [options, ...rest] = others;
  const isOptions = typeof options === 'object' && options !== null;
  const given: { limit?: unknown } = isOptions ? options : {};
  const { limit = DEFAULT_COUNT_LIMIT, ...unknown } = given;
  const [other] = Object.keys(unknown);
  if (other) throw new TypeError(`count has no option "${other}".`);
  if (typeof limit !== 'number') throw wrongType('count', 'a number as limit', limit);
  if (!Number.isInteger(limit) || limit < 1)
    throw new RangeError('The limit must be a whole number, 1 or more.');
  return countRecord(puzzleOf('count', text, isOptions ? rest : others).position, limit);
}
