import { type Candidate, countBits } from '../../model/bits';
import type { Proof } from '../finding';
import { Grid } from '../grid';
import { Clue } from './clue';
import { describeHoldings, type Grounds, type Holding, holdingsOf, proofFrom } from './clue-words';
import { groundsOf } from './premises';
import { type Sets, Ways } from './ways';

/** A step that takes candidates from a clue's own cells, and its proof. */

/** Those of the `doubted` candidates that an argument rules out, given the sets. */
export type Refuter = (sets: Sets, doubted: Sets) => Sets;

export interface Reasoning extends Grounds {
  /** What follows for each cell that loses a candidate. */
  readonly results: readonly Holding[];
}

export function removalsOf(grid: Grid, { cells }: Clue, lost: Sets): Candidate[] {
  return cells.flatMap((cell, at) => grid.candidatesIn([cell], lost[at]));
}

/**
 * The results follow from the premises alone, so they may allow digits that a cell has lost otherwise.
 * @param refuterOver The argument, given the ways to complete the clue.
 */
export function reasoningOf(
  grid: Grid,
  clue: Clue,
  lost: Sets,
  refuterOver: (ways: Ways) => Refuter,
): Reasoning {
  const { allDigits: all } = grid.geometry;
  const { known, ways, usesSight } = groundsOf(grid, clue, (some, sets) =>
    refuterOver(some)(sets, lost).every((set, at) => set === lost[at]),
  );
  const doubted = known.map((set, at) => (lost[at] ? set : 0));
  const results = refuterOver(ways)(known, doubted).map((gone, at) => {
    const left = known[at] & ~gone;
    // A premise is not told again, unless it is shorter to say what is left.
    return gone && countBits(left) <= 2 ? left : all & ~gone;
  });
  return {
    premises: holdingsOf(clue.cells, known, all),
    results: holdingsOf(clue.cells, results, all),
    usesSight,
  };
}

export function proofOfNarrowing(grid: Grid, clue: Clue, reasoning: Reasoning): Proof {
  const targets = reasoning.results.map(({ cell }) => cell);
  return proofFrom(grid, clue, reasoning, targets, describeHoldings(reasoning.results, grid));
}
