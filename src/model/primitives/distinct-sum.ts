import { type DigitSet, lowestDigit } from '../bits';
import { MAX_SIZE } from '../shape';
import { Balance } from './balance';
import { type Combinations, combinationsFor } from './combinations';
import type { Cells, Combination, Options, Propagator } from './primitive';

/** Scratch space, by open cell: its index among the cells, and its candidates. */
const members = new Int32Array(MAX_SIZE);
const sets = new Int32Array(MAX_SIZE);
/** Its candidates within one combination, and within any that fits. */
const trial = new Int32Array(MAX_SIZE);
const supported = new Int32Array(MAX_SIZE);

const NO_COMBINATION = -1;

/** Cells that all differ and have a known sum. It tries each combination of digits on them. */
export class DistinctSum implements Propagator {
  readonly sumKind = 'distinct';
  private readonly combinations: Combinations;

  /** Stands in while there are too many combinations. */
  private bounds: Balance | undefined = undefined;

  constructor(
    readonly cells: Cells,
    private readonly sum: number,
    private readonly size: number,
  ) {
    this.combinations = combinationsFor(size);
  }

  run(candidates: Options): boolean {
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
    if (open === 0 || left < 0 || left > open * this.size) return left === 0;
    const combinations = this.combinations.of(open, left);
    if (!combinations) {
      this.bounds ??= new Balance([{ cells, weight: 1 }], this.sum, this.size);
      return this.bounds.run(candidates);
    }
    const required = tryEach(combinations, pool, open);
    if (required === NO_COMBINATION) return false;
    for (let at = 0; at < open; at++) {
      if (!candidates.keep(cells[members[at]], supported[at])) return false;
    }
    return required === 0 || open === 1 || candidates.require(this, required);
  }
}

/** Cells that hold one of some sets of digits. */
export class OneCombination implements Propagator {
  readonly cells: Cells;
  private readonly combinations: Int32Array;

  constructor({ cells, sets }: Combination) {
    this.cells = cells;
    this.combinations = Int32Array.from(sets);
  }

  run(candidates: Options): boolean {
    const { cells } = this;
    let pool = 0;
    let placed = 0;
    for (let at = 0; at < cells.length; at++) {
      const set = (sets[at] = candidates.options[cells[at]]);
      pool |= set;
      if ((set & (set - 1)) === 0) placed |= set;
      supported[at] = 0;
    }
    const required = tryEach(this.combinations, pool, cells.length);
    if (required === NO_COMBINATION) return false;
    for (let at = 0; at < cells.length; at++)
      if (!candidates.keep(cells[at], supported[at])) return false;
    return (required & ~placed) === 0 || candidates.require(this, required & ~placed);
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
