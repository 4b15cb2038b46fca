import { setOf, type Candidate } from '../../model/bits';
import { narrowed, type Constraint } from '../../model/constraint';
import type { Grid } from '../grid';
import { isSame, type Link } from '../step';
import { narrowestChoices, optionsOf, type Demand } from './choices';

/** A candidate that was the last option of a choice. */
interface Forced extends Candidate {
  readonly choice: Demand;
}

/** A candidate that a constraint ruled out, once the `causes` were placed in its cells. */
interface Barred extends Candidate {
  readonly constraint: Constraint;
  readonly causes: readonly Candidate[];
}

interface Outcome {
  readonly forced: readonly Forced[];
  readonly barred: readonly Barred[];
  readonly after: Grid;
  /** A choice that was left without an option. */
  readonly impossible?: Demand;
  /** Otherwise, the narrowest choices left. */
  readonly open: readonly Demand[];
}

/** The part of an outcome that its contradiction needs. */
export interface Trace {
  readonly forced: readonly Forced[];
  readonly constraints: readonly Constraint[];
  readonly impossible: Demand;
  readonly links: readonly Link[];
}

/** Places a candidate in a copy of the grid, and then the singles that follow, nearest first. */
export function assume(grid: Grid, assumed: Candidate, rounds = Infinity): Outcome {
  const after = grid.copy();
  const forced: Forced[] = [];
  const barred: Barred[] = [];
  const place = (candidate: Candidate): void => {
    after.place(candidate);
    for (const constraint of grid.geometry.constraintsOf[candidate.cell]) {
      const causes = [assumed, ...forced].filter(({ cell }) => constraint.cells.includes(cell));
      for (const each of barredBy(grid, constraint, causes)) {
        if (after.has(each.cell, each.digit)) barred.push({ ...each, constraint, causes });
        after.remove(each);
      }
    }
  };
  place(assumed);
  for (let round = 0; ; round++) {
    const open = narrowestChoices(after);
    const width = open.length > 0 ? optionsOf(after, open[0]).length : Infinity;
    if (width === 0) return { forced, barred, after, impossible: open[0], open: [] };
    if (width > 1 || round >= rounds) return { forced, barred, after, open };
    for (const choice of open) {
      for (const option of optionsOf(after, choice)) {
        forced.push({ ...option, choice });
        place(option);
      }
    }
  }
}

/** It reads the grid before the assumption, so that nothing but the causes has to be explained. */
function barredBy(grid: Grid, constraint: Constraint, causes: readonly Candidate[]): Candidate[] {
  const { cells } = constraint;
  const options = cells.map((cell) => {
    const cause = causes.find((each) => each.cell === cell);
    return cause ? setOf(cause.digit) : grid.possibleAt(cell);
  });
  const left = narrowed(constraint, grid.geometry.size, options);
  return cells.flatMap((cell, index) => grid.candidatesIn([cell], ~(left?.[index] ?? 0)));
}

/** How many dead ends it takes to refute a candidate that is in no solution. */
export function countCases(grid: Grid, assumed: Candidate): number {
  const { after, impossible, open } = assume(grid, assumed);
  if (impossible) return 1;
  return optionsOf(after, open[0]).reduce((sum, option) => sum + countCases(after, option), 0);
}

/** Works back from the contradiction, to keep only the placements that lead to it. */
export function traceBack(
  grid: Grid,
  assumed: Candidate,
  { forced, barred }: Outcome,
  impossible: Demand,
): Trace {
  const placed = [assumed, ...forced];
  const needed = new Set<Candidate>();
  const constraints = new Set<Constraint>();
  const links: Link[] = [];
  const explain = (choice: Demand, survivor?: Candidate): void => {
    const lost = optionsOf(grid, choice).filter((option) => !survivor || !isSame(option, survivor));
    if (survivor && lost.length > 0) links.push(link(lost, survivor, true));
    for (const option of lost) {
      const bar = barred.find((each) => isSame(each, option));
      if (bar) constraints.add(bar.constraint);
      const causes =
        bar?.causes ?? placed.filter((each) => grid.excludes(each, option)).slice(0, 1);
      for (const cause of causes) needed.add(cause);
      links.push(link(causes.slice(-1), option, false));
    }
  };
  explain(impossible);
  for (const each of [...forced].reverse()) if (needed.has(each)) explain(each.choice, each);
  return {
    forced: forced.filter((each) => needed.has(each)),
    constraints: [...constraints],
    impossible,
    links: links.reverse(),
  };
}

function link(from: readonly Candidate[], to: Candidate, strong: boolean): Link {
  return { from: from.map(bare), to: [bare(to)], strong, directed: true };
}

export function bare({ cell, digit }: Candidate): Candidate {
  return { cell, digit };
}
