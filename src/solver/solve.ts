import type { Digits } from '../model/digits';
import { isClassic, type Rules } from '../model/rules';
import { solveClassic } from './classic/solve';

/**
 * How many solutions a grid has, where 2 stands for more than one, and `null` for a search that
 * ran out of time. `differs` is the first cell in which two of them differ, with their digits
 * there in ascending order.
 */
export type Solutions =
  | { count: null }
  | { count: 0 }
  | { count: 1; solution: Digits }
  | { count: 2; solution: Digits; differs: { cell: number; digits: readonly [number, number] } };

/** Solves a grid and proves whether the solution is unique. A grid that breaks a rule has none. */
export function solve(rules: Rules, digits: Digits): Solutions {
  if (!isClassic(rules)) return { count: null };
  return solveClassic(digits);
}
