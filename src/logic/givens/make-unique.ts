import type { Digits } from '../../model/digits';
import type { Rules } from '../../model/rules';
import { countdown, type Limits } from '../../solver/limits';
import { listSolutions } from '../../solver/solve';
import { removeIfRedundant } from './redundant';

/**
 * How many solutions to compare. If a puzzle has fewer, and one clue would do, that clue is found.
 */
const SAMPLE_SIZE = 500;
/** A clue stays if it takes more guesses than this to show that it is not needed. */
const GUESSES_PER_CLUE = 2000;

/**
 * The givens with few clues added, so that they have one solution. `null` if they have none, or if
 * a search is undecided.
 *
 * @param wanted One of their solutions, which is to be the one that stays.
 */
export function makeUnique(
  rules: Rules,
  givens: Digits,
  limits?: Limits,
  wanted?: Digits,
): Digits | null {
  const limitsLeft = countdown(limits);
  const puzzle = [...givens];
  const added: number[] = [];
  let solutions = listSolutions(rules, puzzle, SAMPLE_SIZE, limitsLeft());
  while (solutions && solutions.length > 1) {
    const { cell, digit } = rarestClue(solutions, rules.shape.size, wanted);
    puzzle[cell] = digit;
    added.push(cell);
    solutions = listSolutions(rules, puzzle, SAMPLE_SIZE, limitsLeft());
  }
  if (!solutions?.length) return null;
  for (const cell of added) {
    const bounded = { ...limitsLeft(), maxGuesses: GUESSES_PER_CLUE };
    removeIfRedundant(rules, puzzle, [cell], solutions[0], bounded);
  }
  return puzzle;
}

/** The clue that keeps the fewest of the solutions, but at least one, or the wanted one. */
function rarestClue(
  solutions: readonly Digits[],
  size: number,
  wanted?: Digits,
): { cell: number; digit: number } {
  const counts = new Int32Array(size ** 3);
  for (const solution of solutions) {
    solution.forEach((digit, cell) => counts[cell * size + digit - 1]++);
  }
  if (wanted) {
    const kept = wanted.map((digit, cell) => counts[cell * size + digit - 1]);
    const cell = kept.indexOf(Math.min(...kept));
    return { cell, digit: wanted[cell] };
  }
  const rarest = counts.indexOf(counts.reduce((a, b) => (b > 0 && b < a ? b : a), Infinity));
  return { cell: Math.floor(rarest / size), digit: (rarest % size) + 1 };
}
