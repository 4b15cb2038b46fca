import type { Digits } from '../model/digits';
import { CELLS } from '../model/houses';
import { solveClassic as solve, type ClassicSolutions as Solutions } from './classic/solve';

/** The entries that keep a game from being finished. */
export interface Mistakes {
  /** The entries that no solution of the givens has, in reading order. */
  readonly cells: readonly number[];
  /**
   * Each entry fits some solution, but no solution has them all. `cells` is then the first entry
   * that cannot stand with those before it.
   */
  readonly together: boolean;
}

const NO_MISTAKES: Mistakes = { cells: [], together: false };

/**
 * Finds the wrong entries of `grid`, where `solutions` is `solve(givens)`. Givens that have no
 * solution are the puzzle's fault, so no entry is blamed.
 */
export function findMistakes(givens: Digits, grid: Digits, solutions: Solutions): Mistakes {
  if (solutions.count === 0) return NO_MISTAKES;
  const entries = CELLS.filter((cell) => givens[cell] === 0 && grid[cell] !== 0);
  const suspects = entries.filter((cell) => grid[cell] !== solutions.solution[cell]);
  if (solutions.count === 1) return { cells: suspects, together: false };

  const canStand = (cells: readonly number[]): boolean =>
    solve(givens.map((given, cell) => (cells.includes(cell) ? grid[cell] : given))).count > 0;
  if (suspects.length === 0 || canStand(entries)) return NO_MISTAKES;
  const wrong = suspects.filter((cell) => !canStand([cell]));
  if (wrong.length > 0) return { cells: wrong, together: false };
  const first = entries.findIndex((_, index) => !canStand(entries.slice(0, index + 1)));
  return { cells: [entries[first]], together: true };
}
