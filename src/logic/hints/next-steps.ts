/** The steps from a position without mistakes to its next digit. */
import type { DigitSet } from '../../model/bits';
import type { Position } from '../../model/position';
import { isClassic } from '../../model/rules';
import { apply, take, type Taken, toStep } from '../finding';
import { Grid } from '../grid';
import { climbLadder } from '../ladder';
import type { Step } from '../step';
import { bySearch, contradiction, CONTRADICTION } from '../suppose/contradiction';
import { isStruck, showsInMarks } from './marks';
import type { Route } from './route';
import { neededByLast, withoutSpareSteps } from './shorten';

/** What a search has found out about the puzzle. */
export interface Truth {
  /** At least each cell's digits in any solution. Some empty cell has only one. */
  readonly possible: readonly DigitSet[];
  /** Only a puzzle with one solution has it. */
  readonly route?: Route;
}

/** Outside the classic 9x9, a digit that is more suppositions away than this is simply told. */
const MOST_SUPPOSED = 4;

/**
 * Every removal is derived from the givens and the entries; those that the player has struck out
 * are not told again. Unless `toNextDigit`, one removal is enough if the marks can hold it.
 */
export function nextSteps(position: Position, truth: Truth, toNextDigit = false): Step[] {
  const known = Grid.of(position);
  if (truth.route && position.marks.some(Boolean)) catchUp(known, position, truth.route);
  const grid = known.copy();
  const taken: Taken[] = [];
  const mostSupposed = isClassic(position.rules) ? Infinity : MOST_SUPPOSED;
  for (let supposed = 0; ;) {
    const step = easiestStep(
      grid.copy(),
      truth,
      supposed < mostSupposed ? contradiction : bySearch,
    );
    const { place, remove = [] } = step.finding;
    taken.push(step);
    if (place)
      return withoutSpareSteps(known, taken).map((each) => toStep(grid, each.finding, each.proof));
    const isEnough = !toNextDigit && showsInMarks(position, remove);
    if (isEnough && neededByLast(known, taken).length === 1) {
      return [toStep(grid, step.finding, step.proof)];
    }
    const isNews = !remove.every((candidate) => isStruck(position, candidate));
    if (isNews && step.finding.technique === CONTRADICTION.technique) supposed++;
    apply(grid, step.finding);
    for (const candidate of remove) if (isStruck(position, candidate)) known.remove(candidate);
  }
}

function easiestStep(
  grid: Grid,
  { possible, route }: Truth,
  lastResort: typeof contradiction,
): Taken {
  const finding = climbLadder(grid, route !== undefined) ?? lastResort(grid, possible);
  return route?.easierThan(finding, grid) ?? take(finding);
}

/** Makes the removals of the solution path for as long as the player has made them too. */
function catchUp(grid: Grid, position: Position, route: Route): void {
  for (const { finding } of route) {
    const { place = [], remove = [] } = finding;
    if (place.some(({ cell }) => grid.isEmpty(cell))) return;
    const open = remove.filter(({ cell, digit }) => grid.has(cell, digit));
    if (!open.every((candidate) => isStruck(position, candidate))) return;
    for (const candidate of open) grid.remove(candidate);
  }
}
