import type { Digits } from '../model/digits';
import { CELLS, DIGITS, NINE } from '../model/houses';
import { shuffled, type Random } from './random';
import { solveClassic as solve } from '../solver/classic/solve';
import { rate, type Level } from './rating';

/** A puzzle with one solution that looks the same after a half turn, of the level if given. */
export function generate(random: Random, level?: Level): Digits {
  for (;;) {
    const puzzle = thinOut(randomSolution(random), random);
    if (!level || rate(puzzle)?.level === level) return puzzle;
  }
}

function randomSolution(random: Random): Digits {
  // The boxes on a diagonal share no line, and any filling of them can be completed.
  const digits = new Array<number>(81).fill(0);
  for (const { cells } of [NINE.boxes[0], NINE.boxes[4], NINE.boxes[8]]) {
    shuffled(DIGITS, random).forEach((digit, index) => (digits[cells[index]] = digit));
  }
  const solutions = solve(digits);
  if (solutions.count === 0) return randomSolution(random);
  // The solver favours some digits in the cells that it fills; renaming them hides that.
  const names = shuffled(DIGITS, random);
  return Array.from(solutions.solution, (digit) => names[digit - 1]);
}

/** Clears each pair of opposite cells, in random order, unless a second solution would appear. */
function thinOut(solution: Digits, random: Random): Digits {
  const puzzle = [...solution];
  for (const cell of shuffled(CELLS.slice(0, 41), random)) {
    const opposite = 80 - cell;
    puzzle[cell] = puzzle[opposite] = 0;
    if (solve(puzzle).count === 1) continue;
    puzzle[cell] = solution[cell];
    puzzle[opposite] = solution[opposite];
  }
  return puzzle;
}
