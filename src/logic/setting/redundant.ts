/** A clue is redundant if the other clues leave its cell no other digit. */
import type { Digits } from '../../model/digits';
import type { Rules } from '../../model/rules';
import { countdown, type Limits } from '../../solver/limits';
import { anySolution } from '../../solver/solve';
import { seededRandom, shuffled } from '../random';
import { symmetricSets, type Symmetry } from './symmetry';

/**
 * The clues that could each go alone; `null` if that is undecided. To remove several, use
 * `minimize`. Givens without a solution have none.
 */
export function redundantClues(rules: Rules, givens: Digits, limits?: Limits): number[] | null {
  const limitsLeft = countdown(limits);
  const solution = anySolution(rules, givens, limitsLeft());
  if (!solution) return solution === null ? null : [];
  const redundant: number[] = [];
  for (const [cell, digit] of givens.entries()) {
    const canGo = digit !== 0 && areRedundant(rules, givens, [cell], solution, limitsLeft());
    if (canGo === null) return null;
    if (canGo) redundant.push(cell);
  }
  return redundant;
}

/**
 * Removes clues, a symmetric set at a time, until no set is redundant; `null` if that is
 * undecided. The solutions stay the same.
 */
export function minimize(
  rules: Rules,
  givens: Digits,
  symmetry: Symmetry = 'none',
  limits?: Limits,
): Digits | null {
  const limitsLeft = countdown(limits);
  const solution = anySolution(rules, givens, limitsLeft());
  if (!solution) return solution === null ? null : givens;
  let puzzle = givens;
  for (const cells of scattered(symmetricSets(rules.shape.size, symmetry))) {
    const canGo = areRedundant(rules, puzzle, cells, solution, limitsLeft());
    if (canGo === null) return null;
    if (canGo) puzzle = without(puzzle, cells);
  }
  return puzzle;
}

/** In reading order, the clues that are left would crowd at the bottom. */
function scattered<T>(items: readonly T[]): T[] {
  return shuffled(items, seededRandom('minimize'));
}

/** Whether the clues in these cells can go together; `null` if that is undecided. */
export function areRedundant(
  rules: Rules,
  givens: Digits,
  cells: readonly number[],
  solution: Digits,
  limits: Limits,
): boolean | null {
  const limitsLeft = countdown(limits);
  const rest = [...givens];
  for (const cell of cells) {
    if (rest[cell] === 0) continue;
    rest[cell] = 0;
    // Spreading the limits into the query would take longer than a classic search.
    const { timeLimit, maxGuesses } = limitsLeft();
    const query = { timeLimit, maxGuesses, near: solution, differsAt: cell };
    const other = anySolution(rules, rest, query);
    if (other !== false) return other === null ? null : false;
  }
  return true;
}

export function without(digits: Digits, cells: readonly number[]): Digits {
  const rest = [...digits];
  for (const cell of cells) rest[cell] = 0;
  return rest;
}
