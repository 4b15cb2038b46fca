import { setOf, type DigitSet } from '../../model/bits';
import type { Digits } from '../../model/digits';
import { ALL_DIGITS } from '../../model/houses';
import { deduce } from './deduce';
import { bitOf, chooseGuess, slotOf } from './guess';
import { candidates, confine, empty, load, placedDigits, restore, save } from './state';

/**
 * How many solutions a grid has, where 2 stands for more than one. `differs` is the first cell
 * in which two of them differ, with their digits there in ascending order.
 */
export type ClassicSolutions =
  | { count: 0 }
  | { count: 1; solution: Digits }
  | { count: 2; solution: Digits; differs: { cell: number; digits: readonly [number, number] } };

/**
 * Solves a grid and proves whether the solution is unique; the search is never cut short.
 * A grid that repeats a digit in a house, or holds a value outside 0-9, has no solution.
 */
export function solveClassic(digits: Digits): ClassicSolutions {
  if (digits.length !== 81) throw new RangeError(`The grid has ${digits.length} cells, not 81.`);
  const found: Digits[] = [];
  if (load(digits)) search(0, ALL_DIGITS, found);
  if (found.length === 0) return { count: 0 };
  if (found.length === 1) return { count: 1, solution: found[0] };
  const [solution, other] = found;
  const cell = solution.findIndex((digit, index) => digit !== other[index]);
  const [a, b] = [solution[cell], other[cell]];
  return { count: 2, solution, differs: { cell, digits: a < b ? [a, b] : [b, a] } };
}

/** Collects up to two solutions. Each guess is first tried, and then ruled out. */
function search(depth: number, changed: DigitSet, found: Digits[]): void {
  while (deduce(changed)) {
    if ((empty[0] | empty[1] | empty[2]) === 0) {
      found.push(placedDigits());
      return;
    }
    const guess = chooseGuess();
    const slot = slotOf(guess);
    changed = setOf(Math.floor(slot / 3) + 1);
    save(depth);
    confine(slot, bitOf(guess));
    search(depth + 1, changed, found);
    if (found.length === 2) return;
    restore(depth);
    candidates[slot] &= ~(1 << bitOf(guess));
  }
}
