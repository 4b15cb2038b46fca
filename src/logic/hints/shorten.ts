/** Leaves out of a run of steps all that its last one can do without. */
import type { Candidate } from '../../model/bits';
import { apply, take, type Taken } from '../finding';
import type { Grid } from '../grid';

/** The last step, after those whose removals it relies on, directly or through others. */
export function neededByLast(start: Grid, steps: readonly Taken[]): Taken[] {
  const [last, ...earlier] = [...steps].reverse();
  const needed = [last];
  for (const step of earlier) {
    const news = removalsIn(start, [step]);
    if (needed.some(({ proof }) => news.some(proof.reliesOn))) needed.unshift(step);
  }
  return needed;
}

/** As `neededByLast`, and then each step goes if those after it can be worked out again without it. */
export function withoutSpareSteps(start: Grid, steps: readonly Taken[]): Taken[] {
  let kept = neededByLast(start, steps);
  for (let index = kept.length - 2; index >= 0; index--) {
    const without = replayed(start, kept, index);
    if (without) kept = without;
  }
  return neededByLast(start, kept);
}

function replayed(start: Grid, steps: readonly Taken[], skipped: number): Taken[] | undefined {
  const grid = start.copy();
  const kept: Taken[] = [];
  for (const [index, step] of steps.entries()) {
    if (index === skipped) continue;
    const lacking = index < skipped ? [] : removalsIn(grid, steps.slice(skipped, index));
    const redone = lacking.some(step.proof.reliesOn) ? again(grid, step) : step;
    if (!redone && index === steps.length - 1) return undefined;
    if (!redone) continue;
    kept.push(redone);
    apply(grid, redone.finding);
  }
  return kept;
}

function again(grid: Grid, { finding }: Taken): Taken | undefined {
  const found = finding.again?.(grid.copy());
  return found && take(found);
}

/** What the steps remove that the grid still has. */
function removalsIn(grid: Grid, steps: readonly Taken[]): Candidate[] {
  return steps
    .flatMap(({ finding }) => finding.remove ?? [])
    .filter(({ cell, digit }) => grid.has(cell, digit));
}
