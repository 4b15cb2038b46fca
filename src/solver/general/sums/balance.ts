import { lowestBit } from '../../../model/bits';
import type { Candidates, Propagator } from '../candidates';
import type { Cells } from '../layout';
const EXACT = 3;

const lows = new Int32Array(64),
  highs = new Int32Array(64);
const openAt = new Int32Array(64),
  sets = new Int32Array(64),
  before = new Int32Array(65);
function mirror(set: number, size: number): number {
  set = ((set >>> 1) & 0x55555555) | ((set & 0x55555555) << 1);
  set = ((set >>> 2) & 0x33333333) | ((set & 0x33333333) << 2);
  set = ((set >>> 4) & 0x0f0f0f0f) | ((set & 0x0f0f0f0f) << 4);
  set = ((set >>> 8) & 0x00ff00ff) | ((set & 0x00ff00ff) << 8);
  return ((set >>> 16) | (set << 16)) >>> (32 - size);
}

export class Balance implements Propagator {
  readonly cells: Cells;
  private readonly list: Int32Array;
  private readonly ends: Int32Array;
  private readonly added: number;
  private readonly total: number;

  constructor(
    plus: readonly Cells[],
    minus: readonly Cells[],
    total: number,
    private readonly size: number,
  ) {
    this.cells = [...plus, ...minus].flat();
    this.list = Int32Array.from(this.cells);
    let end = 0;
    this.ends = Int32Array.from([...plus, ...minus], (group) => (end += group.length));
    this.added = plus.flat().length;
    this.total = total - this.added + (this.cells.length - this.added) * size;
  }

  run(candidates: Candidates): boolean {
    const { options } = candidates;
    const { list, ends, added, size } = this;
    let left = this.total,
      least = 0,
      most = 0,
      open = 0;
    for (let group = 0, at = 0; group < ends.length; group++) {
      let low = 0,
        high = 0,
        pool = 0;
      const from = open;
      for (; at < ends[group]; at++) {
        let set = options[list[at]];
        if ((set & (set - 1)) === 0) {
          left -= at < added ? lowestBit(set) : size - 1 - lowestBit(set);
          continue;
        }
        if (at >= added) set = mirror(set, size);
        openAt[open] = at;
        sets[open++] = set;
        pool |= set;
      }
      for (let i = from; i < open; i++) {
        const set = sets[i];
        const up = pool & ~low & -(set & -set);
        const down = pool & ~high & (-1 >>> Math.clz32(set));
        if (up === 0 || down === 0) return false;
        low |= up & -up;
        least += lowestBit(up);
        const top = 31 - Math.clz32(down);
        high |= 1 << top;
        most += top;
      }
      for (let i = from; i < open; i++) {
        lows[i] = low;
        highs[i] = high;
      }
    }
    if (left < least || left > most) return false;
    if (open <= EXACT && left < 31) {
      before[0] = 1;
      for (let i = 0; i < open - 1; i++) {
        let sums = 0;
        for (let set = sets[i]; set; set &= set - 1) sums |= before[i] << lowestBit(set);
        before[i + 1] = sums;
      }
      let wanted = 1 << left;
      for (let i = open - 1; i >= 0; i--) {
        let kept = 0,
          next = 0;
        for (let set = sets[i]; set; set &= set - 1) {
          const rest = wanted >>> lowestBit(set);
          if (rest & before[i]) {
            kept |= set & -set;
            next |= rest;
          }
        }
        wanted = next;
        if (
          kept !== sets[i] &&
          !candidates.keep(list[openAt[i]], openAt[i] < added ? kept : mirror(kept, size))
        )
          return false;
      }
    }
    const rise = left - least,
      fall = most - left;
    if (rise >= size - 1 && fall >= size - 1) return true;
    for (let i = 0; i < open; i++) {
      const set = sets[i];
      // The run of taken digits that starts at the cell's own bound.
      const lowBit = set & -set;
      const top = lowestBit((lows[i] + lowBit) & ~lows[i] & -lowBit) - 1 + rise;
      let kept = set;
      if (rise >= 0) {
        const t = Math.max(top, 31 - Math.clz32(lows[i]) + rise);
        const u = t;
        if (u < 30) kept &= (2 << u) - 1;
      }
      {
        const b = lowestBit(highs[i]) - fall;
        if (b > 0) kept &= -1 << b;
      }
      if (
        kept !== set &&
        !candidates.keep(list[openAt[i]], openAt[i] < added ? kept : mirror(kept, size))
      )
        return false;
    }
    return true;
  }
}
