import type { Digits } from '../../model/digits';
import type { Rules } from '../../model/rules';
import { countdown, type Limits } from '../../solver/limits';
import { listSolutions } from '../../solver/solve';
import { areRedundant } from './redundant';

/** With fewer solutions than this, a single clue is found whenever one is enough. */
const SAMPLE_SIZE = 500;
/** A clue stays if it takes more guesses than this to show that it is not needed. */
const GUESSES_PER_CLUE = 2000;

/**
 * The givens with few clues added, so that they have one solution. `null` if they have none, or if
 * a search is undecided.
 */
export function makeUnique(rules: Rules, givens: Digits, limits?: Limits): Digits | null {
  const limitsLeft = countdown(limits);
  const puzzle = [...givens];
  const added: number[] = [];
  let solutions = listSolutions(rules, puzzle, SAMPLE_SIZE, limitsLeft());
  while (solutions && solutions.length > 1) {
    const { cell, digit } = rarestClue(solutions, rules.shape.size);
    puzzle[cell] = digit;
    added.push(cell);
    solutions = listSolutions(rules, puzzle, SAMPLE_SIZE, limitsLeft());
  }
  if (!solutions?.length) return null;
  for (const cell of added) {
    const bounded = { ...limitsLeft(), maxGuesses: GUESSES_PER_CLUE };
    if (areRedundant(rules, puzzle, [cell], solutions[0], bounded)) puzzle[cell] = 0;
  }
  return puzzle;
}

/** The clue that keeps the fewest of the solutions, but at least one. */
function rarestClue(solutions: readonly Digits[], size: number): { cell: number; digit: number } {
  const counts = new Int32Array(size ** 3);
  for (const solution of solutions) {
    solution.forEach((digit, cell) => counts[cell * size + digit - 1]++);
  }
  const rarest = counts.indexOf(counts.reduce((a, b) => (b > 0 && b < a ? b : a), Infinity));
  return { cell: Math.floor(rarest / size), digit: (rarest % size) + 1 };
}
