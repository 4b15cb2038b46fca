import { countBits, type DigitSet, isSingle } from '../../model/bits';
import { type Constraint, Narrower } from '../../model/constraint';
import type { Sight } from '../../model/primitives/propagators';
import { Grid } from '../grid';

/** The ways to complete a clue. */

/** Candidates for each of a clue's cells, in order. */
export type Sets = readonly DigitSet[];

/** A player would not follow more cases than this to see that a digit is impossible. */
const MOST_CASES = 40;
const MOST_KEPT = 60;
/** With more open cells than this, no cases are tried at all. */
const MOST_SEARCHED = 16;

export class Ways {
  private readonly narrower: Narrower;
  /** Ways that were found before. Most still fit, and spare a search. */
  private readonly found: Sets[] = [];

  constructor(constraint: Constraint, size: number, sees?: Sight) {
    this.narrower = new Narrower(constraint, size, sees);
  }

  /** What is left without trying any cases. Undefined if the clue cannot hold. */
  narrow(sets: Sets): Sets | undefined {
    return this.narrower.narrow(sets);
  }

  /**
   * A way within the sets, or what was still open when the search gave up. Undefined only if a
   * short search shows that no way is left.
   */
  within(sets: Sets): Sets | undefined {
    const old = this.found.find((way) => fits(way, sets));
    if (old) return old;
    if (isVast(sets)) return this.narrow(sets) && sets;
    let cases = 0;
    const search = (before: Sets): Sets | undefined => {
      const left = this.narrower.narrow(before);
      if (!left) return ++cases > MOST_CASES ? sets : undefined;
      const at = narrowestOpen(left);
      if (at < 0) {
        if (this.found.unshift(left) > MOST_KEPT) this.found.pop();
        return left;
      }
      for (let rest = left[at]; rest; rest &= rest - 1) {
        const way = search(left.with(at, rest & -rest));
        if (way) return way;
      }
      return undefined;
    };
    return search(sets);
  }

  /** Those of the `doubted` candidates that are in no way within the sets. */
  refuted(sets: Sets, doubted: Sets): Sets {
    if (isVast(sets)) return lackedBy(this.narrow(sets), doubted);
    const open = [...doubted];
    const clear = (way: Sets): void => way.forEach((digit, at) => (open[at] &= ~digit));
    for (const way of this.found) if (fits(way, sets)) clear(way);
    for (let at = 0; at < open.length; at++) {
      for (let rest = open[at] & sets[at]; rest; rest &= rest - 1) {
        const digit = rest & -rest;
        const way = open[at] & digit && this.within(sets.with(at, digit));
        if (!way) continue;
        open[at] &= ~digit;
        if (way.every(isSingle)) clear(way);
      }
    }
    return open;
  }
}

/** The `doubted` candidates that are not left. */
export function lackedBy(left: Sets | undefined, doubted: Sets): Sets {
  return doubted.map((set, at) => set & ~(left?.[at] ?? 0));
}

function isVast(sets: Sets): boolean {
  return sets.length > MOST_SEARCHED && sets.filter((set) => !isSingle(set)).length > MOST_SEARCHED;
}

function fits(way: Sets, sets: Sets): boolean {
  for (let at = 0; at < way.length; at++) if (!(way[at] & sets[at])) return false;
  return true;
}

function narrowestOpen(sets: Sets): number {
  let best = -1;
  sets.forEach((set, at) => {
    if (!isSingle(set) && (best < 0 || countBits(set) < countBits(sets[best]))) best = at;
  });
  return best;
}

export function setsOf(grid: Grid, { cells }: Pick<Constraint, 'cells'>): DigitSet[] {
  return cells.map((cell) => grid.possibleAt(cell));
}
