import { allDigits } from '../../../model/bits';
import { combinationsOf } from '../../../model/rules/sums';

/** Looking through more than these costs more than it finds. */
const MOST_COMBINATIONS = 128;

/** The sets of different digits by their number and their sum, worked out on first use. */
export class Combinations {
  private readonly lists: (Int32Array | null | undefined)[];

  constructor(private readonly size: number) {
    this.lists = new Array<undefined>((size + 1) * size * size).fill(undefined);
  }

  /** `null` if there are too many to be of use. */
  of(count: number, sum: number): Int32Array | null {
    const known = this.lists[sum * (this.size + 1) + count];
    return known === undefined ? this.list(count, sum) : known;
  }

  private list(count: number, sum: number): Int32Array | null {
    const sets: number[] = [];
    for (const set of combinationsOf(allDigits(this.size), count, sum)) {
      if (sets.push(set) > MOST_COMBINATIONS) break;
    }
    const list = sets.length > MOST_COMBINATIONS ? null : Int32Array.from(sets);
    return (this.lists[sum * (this.size + 1) + count] = list);
  }
}

const bySize: Combinations[] = [];

export function combinationsFor(size: number): Combinations {
  return (bySize[size] ??= new Combinations(size));
}
