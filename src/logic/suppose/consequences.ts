import type { Candidate } from '../../model/bits';
import { type Clue, everyClue } from '../clues/clue';
import { type Sets, setsOf } from '../clues/ways';
import { apply } from '../finding';
import { Grid } from '../grid';
import { type Demand, narrowestChoices, optionsOf } from './choices';

/** What follows from an assumption: singles, and what each clue then rules out. */

/** The assumption, or a candidate that was the last option of a choice. */
export interface Placing {
  readonly placed: Candidate;
  readonly choice?: Demand;
}

/** A clue took candidates from its cells. It leaves none if it can no longer hold. */
export interface Narrowing {
  readonly clue: Clue;
  readonly before: Sets;
  readonly left?: Sets;
}

export type Consequence = Placing | Narrowing;

export interface Outcome {
  /** In order, from the assumption on. */
  readonly events: readonly Consequence[];
  readonly after: Grid;
  /** A choice that was left without an option, or a clue without a way. */
  readonly impossible?: Demand | Narrowing;
}

/** Places a candidate in a copy of the grid, and then follows it, nearest consequences first. */
export function assume(grid: Grid, assumed: Candidate, rounds = Infinity): Outcome {
  const after = grid.copy();
  const events: Consequence[] = [{ placed: assumed }];
  const settled = new Map<Clue, Sets>();
  after.place(assumed);
  for (let round = 0; ; round++) {
    const known = events.length;
    for (const clue of everyClue(grid.geometry)) {
      const { cells } = clue;
      const last = settled.get(clue);
      const isAsBefore = (cell: number, at: number): boolean =>
        after.possibleAt(cell) === (last?.[at] ?? grid.possibleAt(cell));
      if (cells.every(isAsBefore)) continue;
      // A cell with one digit left, or none, is seen to first.
      if (cells.some((cell) => after.isEmpty(cell) && after.count(cell) <= 1)) continue;
      const before = setsOf(after, clue);
      const left = clue.ways.narrow(before);
      if (!left) return { events, after, impossible: { clue, before } };
      settled.set(clue, left);
      const lost = cells.flatMap((cell, at) => after.candidatesIn([cell], ~left[at]));
      if (lost.length > 0) events.push({ clue, before, left });
      apply(after, { remove: lost });
    }
    const open = narrowestChoices(after);
    const width = open.length > 0 ? optionsOf(after, open[0]).length : Infinity;
    if (width === 0) return { events, after, impossible: open[0] };
    if (round >= rounds || (width > 1 && events.length === known)) return { events, after };
    for (const choice of width === 1 ? open : []) {
      for (const placed of optionsOf(after, choice)) {
        events.push({ placed, choice });
        after.place(placed);
      }
    }
  }
}
