import { examine } from '../language/checking/examine';
import { toReported } from '../language/checking/reported';
import { toSudoku } from '../model/digits';
import { isClassic } from '../model/rules';
import type { Sudoku } from '../model/sudoku';
import type { Problem as TextProblem } from '../text/problem';
import { isReadable, type Puzzle as WrittenPuzzle } from '../text/puzzle';
import { noPuzzle, readText } from '../text/reader';
import { refuseOthers, textOfInput } from './arguments';
import type { Input, Problem } from './types';

/** A puzzle that could be read. It may still break a rule. */
export interface Puzzle {
  /** The line of its first row, counting from 1. */
  readonly line: number;
  /** The title or label that the text gives it, if any. */
  readonly title?: string;
  /** The puzzle as it was set. In a plain grid every digit is a given. */
  readonly givens: Sudoku;
  /** The givens and a player's entries. */
  readonly grid: Sudoku;
}

/** What a text holds, each list in the order of the text. */
export interface Reading {
  readonly puzzles: Puzzle[];
  readonly problems: Problem[];
}

/**
 * Reads every puzzle of a text in any layout, and finds the problems that `sudoku check` reports.
 * A grid that cannot be read, or is not a classic 9x9, is left out of `puzzles`, and is an error
 * in `problems`.
 *
 * @throws A `TypeError` if `text` is neither a string nor rows of numbers. No string makes it throw.
 */
export function readPuzzles(text: Input): Reading;
export function readPuzzles(text: Input, ...others: unknown[]): Reading {
  refuseOthers('readPuzzles', others);
  const found = readText(textOfInput('readPuzzles', text));
  const problems = found.length > 0 ? found.flatMap(problemsIn) : [noPuzzle(0)];
  const classic = found.filter((puzzle) => isReadable(puzzle) && isClassic(puzzle.position.rules));
  return { puzzles: classic.map(toPuzzle), problems: problems.map(toReported) };
}

function problemsIn(puzzle: WrittenPuzzle): readonly TextProblem[] {
  const { rules } = puzzle.position;
  if (isClassic(rules)) return examine(puzzle).problems;
  const { size } = rules.shape;
  const kind = size === 9 ? 'a variant' : `a ${size}x${size} puzzle`;
  const message = `This is ${kind}, and a Sudoku holds only a classic 9x9. Use check or solve on the text.`;
  return [{ code: 'unsupported', message, span: puzzle.givensText.rows[0] }];
}

function toPuzzle({ line, title, position }: WrittenPuzzle): Puzzle {
  return {
    line: line + 1,
    title,
    givens: toSudoku(position.givens),
    grid: toSudoku(position.grid),
  };
}
