import { blankGrid, type Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { isClassic, type Rules } from '../../model/rules';
import { anySolution } from '../../solver/solve';
import { shuffled, type Random } from '../random';

/** Rules, and a full grid that obeys them. */
export interface Filled {
  readonly rules: Rules;
  readonly solution: Digits;
}

/** A search that has gone astray is better started again than finished. */
const GUESSES_PER_CELL = 20;

/** A random full grid; `false` if the rules allow none, and `null` if this try found none. */
export function randomSolution(rules: Rules, random: Random): Digits | false | null {
  if (isClassic(rules)) return classicSolution(rules, random);
  const { size, digits, rows, constraints } = geometryOf(rules);
  const near = rows.flatMap(() => shuffled(digits, random));
  // If digits only have to differ, every grid is one with this first row, relabelled. Fixing the
  // row then shortens a refutation.
  const fixed = constraints.length === 0 ? size : 0;
  const start = blankGrid(size).map((_, cell) => (cell < fixed ? near[cell] : 0));
  const maxGuesses = GUESSES_PER_CELL * size ** 2;
  return anySolution(rules, start, { near, maxGuesses, timeLimit: Infinity });
}

/** The puzzles of a seed depend on each draw here, and on the order of the band solver's search. */
function classicSolution(rules: Rules, random: Random): Digits | null {
  const { boxes, digits } = geometryOf(rules);
  // The boxes on a diagonal share no line, and any filling of them can be completed.
  const start = blankGrid(9).slice();
  for (const { cells } of [boxes[0], boxes[4], boxes[8]]) {
    shuffled(digits, random).forEach((digit, index) => (start[cells[index]] = digit));
  }
  const solution = anySolution(rules, start);
  if (!solution) return null;
  // The solver favours some digits in the cells that it fills; renaming them hides that.
  const names = shuffled(digits, random);
  // `map` would give another kind of array than all others here, which slows the solver down.
  return Array.from(solution, (digit) => names[digit - 1]);
}
