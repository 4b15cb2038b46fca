import { digitsOf, toSudoku } from '../model/digits';
import { columnOf, rowOf } from '../model/houses';
import type { Sudoku } from '../model/sudoku';
import { solveClassic as solveDigits } from '../solver/classic/solve';

/** A cell in which two solutions differ. */
export interface Difference {
  /** From 1 to 9. */
  readonly row: number;
  /** From 1 to 9. */
  readonly column: number;
  /** The digit that each of the two has there, in ascending order. */
  readonly digits: readonly [number, number];
}

/** How many solutions a grid has, where 2 stands for more than one, and one of them. */
export type Solutions =
  | { readonly count: 0; readonly solution?: undefined; readonly differs?: undefined }
  | { readonly count: 1; readonly solution: Sudoku; readonly differs?: undefined }
  | { readonly count: 2; readonly solution: Sudoku; readonly differs: Difference };

/**
 * Solves a grid, which it leaves as it is, and proves whether the solution is unique.
 * A grid that is not valid has no solution.
 */
export function solve(sudoku: Sudoku): Solutions {
  const found = solveDigits(digitsOf(sudoku));
  if (found.count === 0) return { count: 0 };
  const solution = toSudoku(found.solution);
  if (found.count === 1) return { count: 1, solution };
  const { cell, digits } = found.differs;
  const differs = { row: rowOf(cell) + 1, column: columnOf(cell) + 1, digits };
  return { count: 2, solution, differs };
}
