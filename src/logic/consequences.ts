import type { Candidate, Link } from './step';
import { narrowestChoices, optionsOf, type Choice } from './choices';
import { excludes, isSame } from './geometry';
import type { Grid } from './grid';

/** A candidate that was the last option of a choice. */
interface Forced extends Candidate {
  readonly choice: Choice;
}

interface Outcome {
  readonly forced: readonly Forced[];
  readonly after: Grid;
  /** A choice that was left without an option. */
  readonly impossible?: Choice;
  /** Otherwise, the narrowest choices left. */
  readonly open: readonly Choice[];
}

/** The part of an outcome that its contradiction needs. */
export interface Trace {
  readonly forced: readonly Forced[];
  readonly impossible: Choice;
  readonly links: readonly Link[];
}

/** Places a candidate in a copy of the grid, and then every single that follows, nearest first. */
export function assume(grid: Grid, assumed: Candidate): Outcome {
  const after = grid.copy();
  const forced: Forced[] = [];
  after.place(assumed);
  for (;;) {
    const open = narrowestChoices(after);
    const width = open.length > 0 ? optionsOf(after, open[0]).length : Infinity;
    if (width === 0) return { forced, after, impossible: open[0], open: [] };
    if (width > 1) return { forced, after, open };
    for (const choice of open) {
      for (const { cell, digit } of optionsOf(after, choice)) {
        after.place({ cell, digit });
        forced.push({ cell, digit, choice });
      }
    }
  }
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
  forced: readonly Forced[],
  impossible: Choice,
): Trace {
  const placed = [assumed, ...forced];
  const needed = new Set<Candidate>();
  const links: Link[] = [];
  const explain = (choice: Choice, survivor?: Candidate): void => {
    const lost = optionsOf(grid, choice).filter((option) => !survivor || !isSame(option, survivor));
    if (survivor && lost.length > 0) links.push(link(lost, survivor, true));
    for (const option of lost) {
      const cause = placed.find((each) => excludes(each, option)) as Candidate;
      needed.add(cause);
      links.push(link([cause], option, false));
    }
  };
  explain(impossible);
  for (const each of [...forced].reverse()) if (needed.has(each)) explain(each.choice, each);
  return { forced: forced.filter((each) => needed.has(each)), impossible, links: links.reverse() };
}

function link(from: readonly Candidate[], to: Candidate, strong: boolean): Link {
  const bare = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });
  return { from: from.map(bare), to: [bare(to)], strong };
}
