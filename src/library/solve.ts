import { digitsOf, toSudoku } from '../model/digits';
import { startOf } from '../model/position';
import { isClassic } from '../model/rules';
import type { Sudoku } from '../model/sudoku';
import { solve as solveDigits } from '../solver/solve';
import { puzzleOf, refuseOthers, wrongType } from './arguments';
import { solutionText } from './solution-text';
import type { Input } from './types';

/** A cell in which two solutions differ. */
export interface Difference {
  /** Counts from 1. */
  readonly row: number;
  /** Counts from 1. */
  readonly column: number;
  /** The digit that each of the two has there, in ascending order. */
  readonly digits: readonly [number, number];
}

/** How many solutions a grid has, where 2 stands for more than one, and one of them. */
export type Solutions =
  | { readonly count: 0; readonly solution?: undefined; readonly differs?: undefined }
  | { readonly count: 1; readonly solution: Sudoku; readonly differs?: undefined }
  | { readonly count: 2; readonly solution: Sudoku; readonly differs: Difference };

/** The same for a puzzle of any size and rules. */
export interface TextSolutions {
  /** `null` if the search ran out of time, or a rule is unknown. */
  readonly count: 0 | 1 | 2 | null;
  /** A solution, as `sudoku solve` prints it. */
  readonly text?: string;
  /** The same solution, if the puzzle is classic. */
  readonly solution?: Sudoku;
  readonly differs?: Difference;
}

/** Solves the givens of the one puzzle of a text, in any layout, size and rules. */
export function solve(text: Input): TextSolutions;
/**
 * Solves a grid, which it leaves as it is, and proves whether the solution is unique.
 * A grid that is not valid has no solution.
 */
export function solve(sudoku: Sudoku): Solutions;
export function solve(puzzle: Input | Sudoku, ...others: unknown[]): TextSolutions {
  const isText = !isSudoku(puzzle);
  if (isText && typeof puzzle !== 'string' && !Array.isArray(puzzle))
    throw wrongType('solve', 'a string, rows of numbers or a Sudoku', puzzle);
  refuseOthers('solve', others);
  const position = isText ? puzzleOf('solve', puzzle, []).position : startOf(digitsOf(puzzle));
  const found = solveDigits(position.rules, position.givens);
  if (!found.count) return { count: found.count };
  const result = {
    count: found.count,
    ...(isClassic(position.rules) && { solution: toSudoku(found.solution) }),
    ...(isText && { text: solutionText(position, found.solution) }),
  };
  if (found.count === 1) return result;
  const { cell, digits } = found.differs;
  const { size } = position.rules.shape;
  const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
  return { ...result, differs: { row, column, digits } };
}

/** Not `instanceof`, as the grid may come from another copy of the package. */
function isSudoku(value: unknown): value is Sudoku {
  return typeof (value as Partial<Sudoku> | null | undefined)?.getSquare === 'function';
}
