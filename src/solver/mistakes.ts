import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import { countdown, type Limits } from './limits';
import { anySolution, type Solutions } from './solve';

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
 * Finds the wrong entries, where `solutions` is those of the givens; `null` if that is undecided.
 * Givens that have no solution are the puzzle's fault, so no entry is blamed.
 */
export function findMistakes(
  { rules, givens, grid }: Pick<Position, 'rules' | 'givens' | 'grid'>,
  solutions: Solutions,
  limits?: Limits,
): Mistakes | null {
  if (solutions.count === null) return null;
  if (solutions.count === 0) return NO_MISTAKES;
  const entries = [...grid.keys()].filter((cell) => givens[cell] === 0 && grid[cell] !== 0);
  const suspects = entries.filter((cell) => grid[cell] !== solutions.solution[cell]);
  if (solutions.count === 1 || suspects.length === 0) return { cells: suspects, together: false };

  const limitsLeft = countdown(limits);
  let undecided = false;
  const isImpossible = (cells: readonly number[]): boolean => {
    if (undecided) return false;
    const solution = anySolution(rules, withEntries(givens, grid, cells), limitsLeft());
    undecided = solution === null;
    return solution === false;
  };
  const mistakes = blame(entries, suspects, isImpossible);
  return undecided ? null : mistakes;
}

function blame(
  entries: readonly number[],
  suspects: readonly number[],
  isImpossible: (cells: readonly number[]) => boolean,
): Mistakes {
  if (!isImpossible(entries)) return NO_MISTAKES;
  const wrong = suspects.filter((cell) => isImpossible([cell]));
  if (wrong.length > 0) return { cells: wrong, together: false };
  const first = entries.findIndex((_, index) => isImpossible(entries.slice(0, index + 1)));
  return { cells: [entries[first]], together: true };
}

function withEntries(givens: Digits, grid: Digits, cells: readonly number[]): Digits {
  const digits = [...givens];
  for (const cell of cells) digits[cell] = grid[cell];
  return digits;
}
