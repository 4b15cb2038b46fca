/** A setter's changes to a puzzle's clues. These search, so they run in a worker. */
import { makeUnique } from '../../logic/setting/make-unique';
import { minimize, redundantClues } from '../../logic/setting/redundant';
import type { Digits } from '../../model/digits';
import type { Position } from '../../model/position';
import { solve } from '../../solver/solve';
import { describeSolutions } from '../checking/search-words';

const OUT_OF_TIME = 'The search ran out of time.';

/** Each gives its answer or, as a string, why there is none. */
export const clueTasks = {
  findRedundant(position: Position): readonly number[] | string {
    const { rules, givens } = position;
    const found = solve(rules, givens);
    if (found.count !== 1) return describeSolutions(position, found);
    return redundantClues(rules, givens) ?? OUT_OF_TIME;
  },

  minimize: ({ rules, givens }: Position): Digits | string =>
    minimize(rules, givens) ?? OUT_OF_TIME,

  /** The new clues agree with the entries, or with the solution beside the puzzle, if they can. */
  makeUnique({ rules, givens, grid }: Position): Digits | string {
    const hasEntries = grid.some((digit, cell) => digit !== givens[cell]);
    const played = hasEntries ? solve(rules, grid) : undefined;
    const unique = played?.count
      ? makeUnique(rules, givens, {}, played.solution)
      : makeUnique(rules, givens);
    return unique ?? OUT_OF_TIME;
  },
};
