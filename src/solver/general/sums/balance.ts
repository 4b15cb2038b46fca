import { lowestBit, type DigitSet } from '../../../model/bits';
import { MAX_SIZE } from '../../../model/shape';
import type { Candidates, Propagator } from '../candidates';
import type { Cells } from '../layout';

/** With up to this many open cells, every way to reach the total is followed, not just its bounds. */
const MOST_FOR_EXACT = 3;

/** Scratch space, by open cell: its index among the cells, and its values. */
const members = new Int32Array(MAX_SIZE);
const sets = new Int32Array(MAX_SIZE);
/** The highest value in its group's least filling, and the lowest in the greatest. */
const topOfLeast = new Int32Array(MAX_SIZE);
const bottomOfMost = new Int32Array(MAX_SIZE);
/** The sums that the open cells before it can make, as bits. */
const sumsBefore = new Int32Array(MOST_FOR_EXACT).fill(1);

/**
 * Some cells less some others make a total. To treat both alike, a cell has a value from 0: the
 * digit less 1 if it is added, and the size less the digit if it is subtracted.
 */
export class Balance implements Propagator {
  readonly cells: Cells;
  private readonly groupEnds: number[] = [];
  private readonly addedCount: number;
  private readonly totalOfValues: number;

  /** The cells come in groups, within which they differ. There may be `MAX_SIZE` in all. */
  constructor(
    added: readonly Cells[],
    subtracted: readonly Cells[],
    total: number,
    private readonly size: number,
  ) {
    const cells: number[] = [];
    for (const group of [...added, ...subtracted]) this.groupEnds.push(cells.push(...group));
    this.cells = cells;
    this.addedCount = added.reduce((count, group) => count + group.length, 0);
    this.totalOfValues = total - this.addedCount + (cells.length - this.addedCount) * size;
  }

  run(candidates: Candidates): boolean {
    const { options } = candidates;
    const { cells, groupEnds, addedCount, size } = this;
    let left = this.totalOfValues;
    let least = 0;
    let most = 0;
    let open = 0;
    for (let group = 0, at = 0; group < groupEnds.length; group++) {
      const first = open;
      let lows = 0;
      let highs = 0;
      for (; at < groupEnds[group]; at++) {
        const set = at < addedCount ? options[cells[at]] : mirrored(options[cells[at]], size);
        if ((set & (set - 1)) === 0) {
          left -= lowestBit(set);
          continue;
        }
        // As they differ, each takes the first value from its own bound that the group has left.
        const low = lowestBit(~lows & -(set & -set));
        const high = highestBit(~highs & (-1 >>> Math.clz32(set)));
        if (low >= size || high < 0) return false;
        lows |= 1 << low;
        highs |= 1 << high;
        least += low;
        most += high;
        members[open] = at;
        sets[open++] = set;
      }
      for (let index = first; index < open; index++) {
        topOfLeast[index] = highestBit(lows);
        bottomOfMost[index] = lowestBit(highs);
      }
    }
    if (left < least || left > most) return false;
    if (open <= MOST_FOR_EXACT && left < 31) keepExact(open, left);
    else if (left - least >= size - 1 && most - left >= size - 1) return true;
    for (let index = 0; index < open; index++) {
      const top = Math.min(topOfLeast[index] + left - least, size - 1);
      const bottom = Math.max(bottomOfMost[index] + left - most, 0);
      const kept = sets[index] & ((2 << top) - 1) & (-1 << bottom);
      const at = members[index];
      if (!candidates.keep(cells[at], at < addedCount ? kept : mirrored(kept, size))) return false;
    }
    return true;
  }
}

/** Narrows `sets` to the values with which the other open cells can make up the total. */
function keepExact(open: number, total: number): void {
  for (let index = 1; index < open; index++) {
    let sums = 0;
    for (let set = sets[index - 1]; set !== 0; set &= set - 1) {
      sums |= sumsBefore[index - 1] << lowestBit(set);
    }
    sumsBefore[index] = sums;
  }
  for (let index = open - 1, wanted = 1 << total; index >= 0; index--) {
    let wantedBefore = 0;
    for (let set = sets[index]; set !== 0; set &= set - 1) {
      const rest = (wanted >> lowestBit(set)) & sumsBefore[index];
      if (rest === 0) sets[index] ^= set & -set;
      wantedBefore |= rest;
    }
    wanted = wantedBefore;
  }
}

function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

const MIRRORED_BITS = 13;
const MIRRORS = new Int32Array(1 << MIRRORED_BITS);
for (let set = 1; set < MIRRORS.length; set++) {
  MIRRORS[set] = (MIRRORS[set >> 1] >> 1) | ((set & 1) << (MIRRORED_BITS - 1));
}

/** Swaps the lowest digit with the highest, and so on. It looks up each half of the bits. */
function mirrored(set: DigitSet, size: number): DigitSet {
  const whole =
    (MIRRORS[set & (MIRRORS.length - 1)] << MIRRORED_BITS) | MIRRORS[set >> MIRRORED_BITS];
  return whole >> (2 * MIRRORED_BITS - size);
}
