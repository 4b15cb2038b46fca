import { setOf, type DigitSet } from '../model/bits';
import type { Position } from '../model/position';
import { solve, type Solutions } from '../solver/solve';
import { apply, toStep, type Finding } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import type { Step } from './step';
import { contradiction } from './suppose/contradiction';

/** Every step from the givens to the solution. Throws a `RangeError` unless there is just one. */
export function solutionPath(position: Position, known?: Solutions): Step[] {
  const solutions = known ?? solve(position.rules, position.givens);
  if (solutions.count !== 1) {
    const faults = ['has no solution', '', 'has more than one solution'];
    const fault = solutions.count === null ? 'is undecided' : faults[solutions.count];
    throw new RangeError(`The puzzle ${fault}, so it has no solution path.`);
  }
  const grid = Grid.ofGivens(position);
  const possible = Array.from(solutions.solution, setOf);
  const steps: Step[] = [];
  while (!grid.isSolved()) {
    const finding = nextFinding(grid, possible);
    steps.push(toStep(grid, finding));
    apply(grid, finding);
  }
  return steps;
}

/** The next step in a puzzle that has one solution, which `possible` holds. */
export function nextFinding(grid: Grid, possible: readonly DigitSet[]): Finding {
  return climbLadder(grid, true) ?? contradiction(grid, possible);
}
