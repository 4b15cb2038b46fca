/** A setter's changes to a puzzle's clues. Each gives its answer or, as a string, why there is none. */
import { describeSolutions } from '../language/checking/search-words';
import { makeUnique } from '../logic/givens/make-unique';
import { minimize, redundantClues } from '../logic/givens/redundant';
import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import { solve } from '../solver/solve';

const OUT_OF_TIME = 'The search ran out of time.';

export function findRedundant(position: Position): readonly number[] | string {
  const { rules, givens } = position;
  const found = solve(rules, givens);
  if (found.count !== 1) return describeSolutions(position, found);
  return redundantClues(rules, givens) ?? OUT_OF_TIME;
}

export function removeClues({ rules, givens }: Position): Digits | string {
  return minimize(rules, givens) ?? OUT_OF_TIME;
}

/** The new clues agree with the entries, or with the solution beside the puzzle, if they can. */
export function addClues({ rules, givens, grid }: Position): Digits | string {
  const hasEntries = grid.some((digit, cell) => digit !== givens[cell]);
  const played = hasEntries ? solve(rules, grid) : undefined;
  return makeUnique(rules, givens, {}, played?.count ? played.solution : undefined) ?? OUT_OF_TIME;
}
