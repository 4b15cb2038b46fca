import { setOf } from '../model/bits';
import type { Digits } from '../model/digits';
import type { Step } from './step';
import { solveClassic as solve } from '../solver/classic/solve';
import { apply, toStep } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { contradiction } from './techniques/contradiction';

/** Every step from the givens to the solution. Throws a `RangeError` unless there is just one. */
export function solutionPath(givens: Digits): Step[] {
  const solutions = solve(givens);
  if (solutions.count !== 1) {
    const fault = solutions.count === 0 ? 'no solution' : 'more than one solution';
    throw new RangeError(`The puzzle has ${fault}, so it has no solution path.`);
  }
  const possible = Array.from(solutions.solution, setOf);
  const grid = Grid.of(givens);
  const steps: Step[] = [];
  while (!grid.isSolved()) {
    const finding = climbLadder(grid, true) ?? contradiction(grid, possible);
    steps.push(toStep(finding));
    apply(grid, finding);
  }
  return steps;
}
