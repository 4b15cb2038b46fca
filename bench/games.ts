/** Positions and moves, for the logic benchmark and the tests of hints. */
import { setOf } from '../src/model/bits';
import type { Digits } from '../src/model/digits';
import { ALL_DIGITS } from '../src/model/houses';
import { startOf, type Position } from '../src/model/position';
import type { Random } from '../src/logic/random';
import type { Step } from '../src/logic/step';
import { solveClassic as solve } from '../src/solver/classic/solve';

export function solutionOf(givens: Digits): Digits {
  const solutions = solve(givens);
  if (solutions.count === 0) throw new Error('The puzzle has no solution.');
  return solutions.solution;
}

/** Whether the step does something, places only true digits and removes only false ones. */
export function isSound({ place, remove }: Step, solution: Digits): boolean {
  return (
    place.length + remove.length > 0 &&
    place.every(({ cell, digit }) => solution[cell] === digit) &&
    remove.every(({ cell, digit }) => solution[cell] !== digit)
  );
}

/** Some right entries, and in some cells random marks that include the true digit. */
export function midGame(givens: Digits, solution: Digits, random: Random): Position {
  const [entered, marked] = [random() * 0.2, random() * 1.5];
  const randomSet = (): number => Math.floor(random() * (ALL_DIGITS + 1));
  return {
    ...startOf(givens),
    grid: givens.map((given, cell) => (random() < entered ? solution[cell] : given)),
    marks: solution.map((digit) =>
      random() < marked ? setOf(digit) | randomSet() | randomSet() | randomSet() : 0,
    ),
  };
}

export function afterSteps(position: Position, steps: readonly Step[]): Position {
  const [grid, marks] = [[...position.grid], [...position.marks]];
  for (const { place, remove } of steps) {
    for (const { cell, digit } of remove) marks[cell] &= ~setOf(digit);
    for (const { cell, digit } of place) grid[cell] = digit;
  }
  return { ...position, grid, marks };
}
