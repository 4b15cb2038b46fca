import { toReported } from '../language/service';
import { examine } from '../language/tasks';
import { toSudoku } from '../model/digits';
import type { Sudoku } from '../model/sudoku';
import { isReadable, type Puzzle as WrittenPuzzle } from '../text/puzzle';
import { noPuzzle, readText } from '../text/reader';
import type { Problem } from './types';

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
 * A grid that cannot be read is left out of `puzzles`, and is an error in `problems`.
 *
 * @throws A `TypeError` if `text` is not a string. No string makes it throw.
 */
export function readPuzzles(text: string): Reading {
  if (typeof text !== 'string') {
    throw new TypeError(
      `readPuzzles takes a string, but was given a value of type ${typeof text}.`,
    );
  }
  const found = readText(text);
  const problems =
    found.length > 0 ? found.flatMap((puzzle) => examine(puzzle).problems) : [noPuzzle(0)];
  return { puzzles: found.filter(isReadable).map(toPuzzle), problems: problems.map(toReported) };
}

function toPuzzle({ line, title, position }: WrittenPuzzle): Puzzle {
  return {
    line: line + 1,
    title,
    givens: toSudoku(position.givens),
    grid: toSudoku(position.grid),
  };
}
