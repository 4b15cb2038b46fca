import { setOf, type DigitSet } from '../bits';

/** Looking through more than these costs more than it finds. */
const MOST_COMBINATIONS = 128;

/** The sets of different digits by their number and their sum, worked out on first use. */
export class Combinations {
  private readonly lists: (Int32Array | null | undefined)[];

  constructor(private readonly size: number) {
    this.lists = new Array<undefined>((size + 1) * (size * size + 1)).fill(undefined);
  }

  /** `null` if there are too many to be of use. */
  of(count: number, sum: number): Int32Array | null {
    const known = this.lists[sum * (this.size + 1) + count];
    return known === undefined ? this.list(count, sum) : known;
  }

  private list(count: number, sum: number): Int32Array | null {
    const sets: number[] = [];
    const extend = (set: DigitSet, from: number, more: number, left: number): void => {
      const [least, most] = [more * (2 * from + more - 1), more * (2 * this.size - more + 1)];
      if (2 * left < least || 2 * left > most || sets.length > MOST_COMBINATIONS) return;
      if (more === 0) return void sets.push(set);
      extend(set | setOf(from), from + 1, more - 1, left - from);
      extend(set, from + 1, more, left);
    };
    extend(0, 1, count, sum);
    const list = sets.length > MOST_COMBINATIONS ? null : Int32Array.from(sets);
    return (this.lists[sum * (this.size + 1) + count] = list);
  }
}

const bySize: Combinations[] = [];

export function combinationsFor(size: number): Combinations {
  return (bySize[size] ??= new Combinations(size));
}
