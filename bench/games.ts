/** Positions and checks, for the logic benchmark and the tests of hints. */
import type { Random } from '../src/logic/random';
import type { Step } from '../src/logic/step';
import { allDigits, setOf } from '../src/model/bits';
import type { Digits } from '../src/model/digits';
import type { Position } from '../src/model/position';
import { CLASSIC } from '../src/model/rules';
import { anySolution } from '../src/solver/solve';

export function solutionOf(givens: Digits): Digits {
  const solution = anySolution(CLASSIC, givens);
  if (!solution) throw new Error('The puzzle has no solution.');
  return solution;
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
export function midGame(start: Position, solution: Digits, random: Random): Position {
  const [entered, marked] = [random() * 0.2, random() * 1.5];
  const randomSet = (): number => Math.floor(random() * (allDigits(start.rules.shape.size) + 1));
  return {
    ...start,
    grid: start.givens.map((given, cell) => (random() < entered ? solution[cell] : given)),
    marks: solution.map((digit) =>
      random() < marked ? setOf(digit) | randomSet() | randomSet() | randomSet() : 0,
    ),
  };
}
