/** A clue is redundant if the other clues leave its cell no other digit. */
import { isSingle } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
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
    const canGo =
      digit !== 0 && removeIfRedundant(rules, givens.slice(), [cell], solution, limitsLeft());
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
  const puzzle = givens.slice();
  for (const cells of scattered(symmetricSets(rules.shape.size, symmetry))) {
    if (removeIfRedundant(rules, puzzle, cells, solution, limitsLeft()) === null) return null;
  }
  return puzzle;
}

/** Removing clues in reading order would leave the remaining ones crowded at the bottom. */
export function scattered<T>(items: readonly T[]): T[] {
  return shuffled(items, seededRandom('minimize'));
}

/** Clears these cells if their clues can go together, and says so; `null` if that is undecided. */
export function removeIfRedundant(
  rules: Rules,
  puzzle: number[],
  cells: readonly number[],
  solution: Digits,
  limits: Limits,
): boolean | null {
  const limitsLeft = countdown(limits);
  const geometry = geometryOf(rules);
  const given = cells.filter((cell) => puzzle[cell] !== 0);
  for (const cell of given) {
    puzzle[cell] = 0;
    // This spares half the searches for a new puzzle, which starts as a full grid.
    if (isSingle(candidatesAt(geometry, puzzle, cell))) continue;
    // Spreading the limits into the query would take longer than a classic search.
    const { timeLimit, maxGuesses } = limitsLeft();
    const query = { timeLimit, maxGuesses, near: solution, differsAt: cell };
    const other = anySolution(rules, puzzle, query);
    if (other === false) continue;
    for (const back of given) puzzle[back] = solution[back];
    return other === null ? null : false;
  }
  return true;
}

export function without(digits: Digits, cells: readonly number[]): Digits {
  const rest = [...digits];
  for (const cell of cells) rest[cell] = 0;
  return rest;
}
