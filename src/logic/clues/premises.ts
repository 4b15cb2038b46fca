import { countBits, type DigitSet, digitsIn, isSingle, setOf } from '../../model/bits';
import { Grid } from '../grid';
import { Clue } from './clue';
import { type Sets, setsOf, Ways } from './ways';

/** The least that has to be known of a clue's cells for a deduction. */

/** It does without rows, columns and boxes if it can, and then with as few candidates as it can. */
export function groundsOf(
  grid: Grid,
  clue: Clue,
  holds: (ways: Ways, sets: Sets) => boolean,
): { known: Sets; ways: Ways; usesSight: boolean } {
  const sets = setsOf(grid, clue);
  const blind = clue.waysWithoutSight();
  const usesSight = !holds(blind, sets);
  const ways = usesSight ? clue.ways : blind;
  const known = premisesOf(sets, grid.geometry.allDigits, (some) => holds(ways, some));
  return { known, ways, usesSight };
}

/** Forgets each cell's candidates, or all but their bounds, wherever the deduction still holds. */
function premisesOf(sets: Sets, all: DigitSet, stillHolds: (sets: Sets) => boolean): Sets {
  let kept = sets;
  const widen = (at: number, wider: DigitSet): boolean => {
    const holds = wider !== kept[at] && stillHolds(kept.with(at, wider));
    if (holds) kept = kept.with(at, wider);
    return holds;
  };
  // A digit on the board is easier to see than candidates, so those are forgotten first.
  const order = [...sets.keys()].sort((a, b) => countBits(sets[b]) - countBits(sets[a]));
  for (const at of order) widen(at, all);
  for (const at of order.filter((one) => kept[one] !== all && !isSingle(kept[one]))) {
    if ([fromLowest(kept[at], all), upToHighest(kept[at])].some((bound) => widen(at, bound)))
      continue;
    // Of many candidates, it is shorter to say which of the missing ones matter.
    if (countBits(kept[at]) > 3)
      for (const digit of digitsIn(all & ~kept[at])) widen(at, kept[at] | setOf(digit));
  }
  return kept;
}

export function fromLowest(set: DigitSet, all: DigitSet): DigitSet {
  return all & -(set & -set);
}

export function upToHighest(set: DigitSet): DigitSet {
  return -1 >>> Math.clz32(set);
}
