import { setOf } from '../model/bits';
import type { Digits } from '../model/digits';
import type { Step } from './step';
import { startOf, type Position } from '../model/position';
import { solve, type Solutions } from '../solver/solve';
import { apply, toStep } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { contradiction } from './techniques/contradiction';

/** Every step from the givens to the solution. Throws a `RangeError` unless there is just one. */
export function solutionPath(puzzle: Position | Digits, known?: Solutions): Step[] {
  const { rules, givens } = 'givens' in puzzle ? puzzle : startOf(puzzle);
  const solutions = known ?? solve(rules, givens);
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
