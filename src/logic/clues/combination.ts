import type { Finding, Technique } from '../finding';
import { Grid } from '../grid';
import { Clue, type Clues, inSomeClue, untilChanged } from './clue';
import { proofOfNarrowing, reasoningOf, type Refuter, removalsOf } from './narrowing';
import { Ways } from './ways';

const lostInAllWays = untilChanged(({ ways }, sets) => ways.refuted(sets, sets));

/** Candidates that are in no way to complete a clue, once its cells that see each other differ. */
export function clueCombination(technique: string, clues: Clues, rating: number): Technique {
  const find = (grid: Grid, clue: Clue): Finding | undefined => {
    const lost = lostInAllWays(grid, clue);
    if (!lost.some(Boolean)) return undefined;
    const byCases =
      (ways: Ways): Refuter =>
      (sets, doubted) =>
        ways.refuted(sets, doubted);
    return {
      technique,
      rating,
      remove: removalsOf(grid, clue, lost),
      prove: () => proofOfNarrowing(grid, clue, reasoningOf(grid, clue, lost, byCases)),
      again: (other) => find(other, clue),
    };
  };
  return inSomeClue(clues, find);
}
