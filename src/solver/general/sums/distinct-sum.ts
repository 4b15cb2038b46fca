import { lowestBit, lowestDigit } from '../../../model/bits';
import { MAX_SIZE } from '../../../model/shape';
import type { Candidates, Propagator } from '../candidates';
import type { Cells, Layout } from '../layout';
import { Balance } from './balance';
import { combinationsFor, type Combinations } from './combinations';

const openCells = new Int32Array(MAX_SIZE);
const sets = new Int32Array(MAX_SIZE);
const trial = new Int32Array(MAX_SIZE);
const supported = new Int32Array(MAX_SIZE);

export class DistinctSum implements Propagator {
  private readonly combinations: Combinations;
  private readonly crossings: Int32Array;
  private readonly bounds: Balance;
  private readonly list: Int32Array;

  constructor(
    readonly cells: Cells,
    private readonly sum: number,
    layout: Layout,
  ) {
    this.combinations = combinationsFor(layout.size);
    this.list = Int32Array.from(cells);
    this.crossings = Int32Array.from(
      layout.crossings(cells).flatMap(({ first, members, seats }) => [first, members, seats]),
    );
    this.bounds = new Balance([cells], [], sum, layout.size);
  }

  run(candidates: Candidates): boolean {
    const { options, cellCount } = candidates;
    const { list: cells, crossings } = this;
    let open = 0,
      pool = 0,
      left = this.sum,
      fixed = 0;
    for (let at = 0; at < cells.length; at++) {
      const set = options[cells[at]];
      if ((set & (set - 1)) === 0) {
        left -= lowestDigit(set);
        fixed |= set;
      } else {
        pool |= set;
        openCells[open] = cells[at];
        supported[open] = 0;
        sets[open++] = set;
      }
    }
    if (open === 0) return left === 0;
    if (left <= 0) return false;
    if (open === 1) return left <= MAX_SIZE && candidates.keep(openCells[0], 1 << (left - 1));
    const combinations = this.combinations.of(open, left);
    if (!combinations) return this.bounds.run(candidates);
    let must = 0;
    for (let at = 0; at < crossings.length; at += 3) {
      for (let digits = pool & ~must; digits; digits &= digits - 1) {
        const seats = options[cellCount + crossings[at] + lowestBit(digits)];
        if (seats !== 0 && (seats & ~crossings[at + 2]) === 0) must |= digits & -digits;
      }
    }
    let required = -1;
    next: for (let index = 0; index < combinations.length; index++) {
      const combination = combinations[index];
      if ((combination & ~pool) !== 0 || (must & ~combination) !== 0) continue;
      let singles = 0,
        once = 0,
        twice = 0;
      for (let at = 0; at < open; at++) {
        const set = (trial[at] = sets[at] & combination);
        if ((set & (set - 1)) === 0) {
          if ((set & ~singles) === 0) continue next;
          singles |= set;
        }
        twice |= once & set;
        once |= set;
      }
      while (singles !== combination && (singles | (combination & ~twice)) !== 0) {
        const hidden = combination & ~twice,
          before = singles;
        once = twice = 0;
        for (let at = 0; at < open; at++) {
          let set = trial[at];
          if ((set & (set - 1)) !== 0) {
            if (set & hidden) {
              set &= hidden;
              if (set & (set - 1)) continue next;
            }
            set &= ~singles;
            if (set === 0) continue next;
            if ((set & (set - 1)) === 0) singles |= set;
            trial[at] = set;
          }
          twice |= once & set;
          once |= set;
        }
        if (once !== combination) continue next;
        if (singles === before) break;
      }
      for (let at = 0; at < open; at++) supported[at] |= trial[at];
      required &= combination;
    }
    if (required === -1) return false;
    for (let at = 0; at < open; at++)
      if (!candidates.keep(openCells[at], supported[at])) return false;
    required &= ~must;
    if (required)
      for (let at = 0; at < crossings.length; at += 3) {
        let digits = required;
        for (let index = 0; index < cells.length; index++)
          if (!(crossings[at + 1] & (1 << index))) digits &= ~options[cells[index]];
        for (; digits; digits &= digits - 1) {
          const index = lowestBit(digits);
          if (
            !candidates.clearSeats(
              crossings[at],
              options[cellCount + crossings[at] + index] & ~crossings[at + 2],
              index,
            )
          )
            return false;
        }
      }
    return true;
  }
}
