import { lowestBit, lowestDigit, type DigitSet } from '../../../model/bits';
import { MAX_SIZE } from '../../../model/shape';
import type { Candidates, Propagator } from '../candidates';
import type { Cells, Layout } from '../layout';
import { Balance } from './balance';
import { combinationsFor, type Combinations } from './combinations';

/** Scratch space, by open cell: its index among the cells, and its candidates. */
const members = new Int32Array(MAX_SIZE);
const sets = new Int32Array(MAX_SIZE);
/** Its candidates within one combination, and within any that fits. */
const trial = new Int32Array(MAX_SIZE);
const supported = new Int32Array(MAX_SIZE);

const NO_COMBINATION = -1;

/** Cells that all differ and have a known sum. It tries each combination of digits on them. */
export class DistinctSum implements Propagator {
  private readonly combinations: Combinations;
  /** Three numbers for each house that holds several of the cells: see `Layout.crossings`. */
  private readonly crossings: number[] = [];
  private readonly size: number;
  /** Stands in while there are too many combinations. */
  private bounds: Balance | undefined = undefined;

  constructor(
    readonly cells: Cells,
    private readonly sum: number,
    layout: Layout,
  ) {
    this.size = layout.size;
    this.combinations = combinationsFor(layout.size);
    for (const { house, members, seats } of layout.crossings(cells)) {
      this.crossings.push(house, members, seats);
    }
  }

  run(candidates: Candidates): boolean {
    const { cells } = this;
    const { options } = candidates;
    let open = 0;
    let pool = 0;
    let left = this.sum;
    for (let at = 0; at < cells.length; at++) {
      const set = options[cells[at]];
      if ((set & (set - 1)) === 0) {
        left -= lowestDigit(set);
        continue;
      }
      pool |= set;
      members[open] = at;
      supported[open] = 0;
      sets[open++] = set;
    }
    if (open === 0 || left < 0) return left === 0;
    const combinations = this.combinations.of(open, left);
    if (!combinations) {
      return (this.bounds ??= new Balance([cells], [], this.sum, this.size)).run(candidates);
    }
    const required = tryEach(combinations, pool, open);
    if (required === NO_COMBINATION) return false;
    for (let at = 0; at < open; at++) {
      if (!candidates.keep(cells[members[at]], supported[at])) return false;
    }
    return required === 0 || open === 1 || this.claim(candidates, required, open);
  }

  /** A digit that the cells need, and can hold in one house only, leaves the rest of that house. */
  private claim(candidates: Candidates, required: DigitSet, open: number): boolean {
    const { crossings } = this;
    for (let at = 0; at < crossings.length; at += 3) {
      let digits = required;
      for (let index = 0; index < open; index++) {
        const allIfOutside = ((crossings[at + 1] >> members[index]) & 1) - 1;
        digits &= ~(supported[index] & allIfOutside);
      }
      for (; digits !== 0; digits &= digits - 1) {
        if (!candidates.keepSeats(crossings[at], lowestBit(digits), crossings[at + 2]))
          return false;
      }
    }
    return true;
  }
}

/** Fills `supported`, and returns the digits that every fitting combination has. */
function tryEach(combinations: Int32Array, pool: DigitSet, open: number): DigitSet {
  let required = NO_COMBINATION;
  for (let index = 0; index < combinations.length; index++) {
    const combination = combinations[index];
    if ((combination & ~pool) !== 0) continue;
    let news = required & ~combination;
    for (let at = 0; at < open; at++) news |= (trial[at] = sets[at] & combination) & ~supported[at];
    if (news === 0 || !fits(combination, open)) continue;
    for (let at = 0; at < open; at++) supported[at] |= trial[at];
    required &= combination;
  }
  return required;
}

/** Narrows `trial` by singles, as if the cells were a house with just these digits. */
function fits(combination: DigitSet, open: number): boolean {
  for (let known = 0; ;) {
    let naked = 0;
    let once = 0;
    let twice = 0;
    let clash = 0;
    for (let at = 0; at < open; at++) {
      const set = trial[at];
      const single = set & (0 - +((set & (set - 1)) === 0));
      clash |= (single & naked) | +(set === 0);
      naked |= single;
      twice |= once & set;
      once |= set;
    }
    if (clash !== 0 || once !== combination) return false;
    const hidden = once & ~twice;
    if ((naked | hidden) === known || twice === 0) return true;
    known = naked | hidden;
    for (let at = 0; at < open; at++) {
      const set = trial[at];
      const own = set & hidden;
      if ((own & (own - 1)) !== 0) return false;
      if ((set & (set - 1)) !== 0) trial[at] = own || set & ~naked;
    }
  }
}
