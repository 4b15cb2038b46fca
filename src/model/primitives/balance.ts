import { lowestBit, type DigitSet } from '../bits';
import { MAX_SIZE } from '../shape';
import type { Cells, Options, Propagator } from './primitive';

/** With up to this many open cells, every way to reach the total is followed, not just its bounds. */
const MOST_FOR_EXACT = 3;

/** Scratch space, by open cell: its index among the cells, and its values. */
const members = new Int32Array(MAX_SIZE ** 2);
const sets = new Int32Array(MAX_SIZE ** 2);
/** What each of its values counts for. */
const scales = new Int32Array(MAX_SIZE ** 2);
/** The highest value in its group's least filling, and the lowest in the greatest. */
const topOfLeast = new Int32Array(MAX_SIZE ** 2);
const bottomOfMost = new Int32Array(MAX_SIZE ** 2);
/** The sums that the open cells before it can make, as bits. */
const sumsBefore = new Int32Array(MOST_FOR_EXACT).fill(1);

/** Cells that differ, and all have one weight. */
export interface Term {
  readonly cells: Cells;
  readonly weight: number;
}

/**
 * Weighted cells make a total. To treat added and subtracted cells alike, each has a value from 0:
 * the digit less 1 if it is added, and the size less the digit if it is subtracted.
 */
export class Balance implements Propagator {
  readonly cells: Cells;
  readonly sumKind = 'balance';
  private readonly termEnds: number[] = [];
  private readonly termScales: number[] = [];
  private readonly addedCount: number;
  private readonly totalOfValues: number;

  constructor(
    terms: readonly Term[],
    total: number,
    private readonly size: number,
  ) {
    const cells: number[] = [];
    let [addedCount, rest] = [0, total];
    for (const term of terms.toSorted((a, b) => b.weight - a.weight)) {
      const { weight } = term;
      this.termEnds.push(cells.push(...term.cells));
      this.termScales.push(Math.abs(weight));
      if (weight > 0) addedCount = cells.length;
      rest -= term.cells.length * weight * (weight > 0 ? 1 : size);
    }
    this.cells = cells;
    this.addedCount = addedCount;
    this.totalOfValues = rest;
  }

  run(candidates: Options): boolean {
    const { options } = candidates;
    const { cells, termEnds, termScales, addedCount, size } = this;
    let left = this.totalOfValues;
    let least = 0;
    let most = 0;
    let open = 0;
    let largestScale = 1;
    for (let term = 0, at = 0; term < termEnds.length; term++) {
      const scale = termScales[term];
      const first = open;
      let lows = 0;
      let highs = 0;
      for (; at < termEnds[term]; at++) {
        const set = at < addedCount ? options[cells[at]] : mirrored(options[cells[at]], size);
        if ((set & (set - 1)) === 0) {
          left -= scale * lowestBit(set);
          continue;
        }
        // The cells differ, so each takes the nearest value to its own bound that is still free.
        const low = lowestBit(~lows & -(set & -set));
        const high = highestBit(~highs & (-1 >>> Math.clz32(set)));
        if (low >= size || high < 0) return false;
        lows |= 1 << low;
        highs |= 1 << high;
        least += scale * low;
        most += scale * high;
        if (scale > largestScale) largestScale = scale;
        members[open] = at;
        scales[open] = scale;
        sets[open++] = set;
      }
      for (let index = first; index < open; index++) {
        topOfLeast[index] = highestBit(lows);
        bottomOfMost[index] = lowestBit(highs);
      }
    }
    if (left < least || left > most) return false;
    const slack = largestScale * (size - 1);
    if (open <= MOST_FOR_EXACT && left < 31 && largestScale === 1) keepExact(open, left);
    else if (left - least >= slack && most - left >= slack) return true;

    for (let index = 0; index < open; index++) {
      const scale = scales[index];
      const above = scale === 1 ? left - least : ((left - least) / scale) | 0;
      const below = scale === 1 ? most - left : ((most - left) / scale) | 0;
      const top = Math.min(topOfLeast[index] + above, size - 1);
      const bottom = Math.max(bottomOfMost[index] - below, 0);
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
