/** A setter's changes to a puzzle's clues. Each gives its answer or, as a string, why there is none. */
import type { Solutions } from '../solver/solve';
import { makeUnique } from '../logic/givens/make-unique';
import { minimize, redundantClues } from '../logic/givens/redundant';
import {
  type Kept,
  minimizeAll,
  type RedundantRules,
  redundantRules,
} from '../logic/givens/redundant-rules';
import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import { countdown } from '../solver/limits';
import { solve } from '../solver/solve';
import type { PuzzleClues } from './write-clues';

const OUT_OF_TIME = 'The search ran out of time.';

export interface Redundancy {
  readonly solutions: Solutions;
  /** The cells whose givens could each go. Missing unless there is one solution, and time for it. */
  readonly givens?: readonly number[];
  readonly lines?: RedundantRules;
}

export function findRedundant({ rules, givens }: Position): Redundancy {
  const limitsLeft = countdown();
  const solutions = solve(rules, givens, limitsLeft());
  if (solutions.count !== 1) return { solutions };
  return {
    solutions,
    givens: redundantClues(rules, givens, limitsLeft()) ?? undefined,
    lines: redundantRules(rules, givens, solutions.solution),
  };
}

export function removeGivens({ rules, givens }: Position): Digits | string {
  return minimize(rules, givens) ?? OUT_OF_TIME;
}

export function removeClues(position: Position, kept: Kept): PuzzleClues | string {
  return minimizeAll(position, kept) ?? OUT_OF_TIME;
}

/** The new clues agree with the entries, or with the solution beside the puzzle, if they can. */
export function addClues({ rules, givens, grid }: Position): Digits | string {
  const hasEntries = grid.some((digit, cell) => digit !== givens[cell]);
  const played = hasEntries ? solve(rules, grid) : undefined;
  return makeUnique(rules, givens, {}, played?.count ? played.solution : undefined) ?? OUT_OF_TIME;
}
