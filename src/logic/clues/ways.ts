/** The ways to complete one clue, with no digit twice among cells that see each other. */
import { countBits, digitsIn, isSingle, setOf, type DigitSet } from '../../model/bits';
import { Narrower, type Constraint } from '../../model/constraint';
import { Geometry } from '../../model/geometry';
import { remembered } from '../../model/memo';
import { Grid } from '../grid';

/** Candidates for each of a constraint's cells, in order. */
export type Sets = readonly DigitSet[];

/** A player would not follow more cases than this to see that a digit is impossible. */
const MOST_CASES = 40;
const MOST_KEPT = 60;

export class Ways {
  private readonly narrower: Narrower;
  /** Ways that were found before. Most still fit, and spare a search. */
  private readonly found: Sets[] = [];

  constructor(constraint: Constraint, geometry: Geometry) {
    this.narrower = new Narrower(constraint, geometry.size, (a, b) => geometry.sees(a, b));
  }

  /** False only if a short search shows that no way is left. */
  mayHold(sets: Sets): boolean {
    if (this.found.some((way) => way.every((digit, at) => digit & sets[at]))) return true;
    let cases = 0;
    const search = (before: Sets): boolean => {
      const left = this.narrower.narrow(before);
      if (!left) return ++cases > MOST_CASES;
      const at = narrowestOpen(left);
      if (at >= 0) return digitsIn(left[at]).some((digit) => search(left.with(at, setOf(digit))));
      if (this.found.unshift(left) > MOST_KEPT) this.found.pop();
      return true;
    };
    return search(sets);
  }
}

function narrowestOpen(sets: Sets): number {
  let best = -1;
  sets.forEach((set, at) => {
    if (!isSingle(set) && (best < 0 || countBits(set) < countBits(sets[best]))) best = at;
  });
  return best;
}

const known = new WeakMap<Constraint, Ways>();

export function waysOf(constraint: Constraint, geometry: Geometry): Ways {
  return remembered(known, constraint, () => new Ways(constraint, geometry));
}

export function setsOf(grid: Grid, { cells }: Constraint): DigitSet[] {
  return cells.map((cell) => grid.possibleAt(cell));
}
