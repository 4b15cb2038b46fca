import { LRUCache } from 'lru-cache';
import { type DigitSet, digitsThat, lowestBit } from '../bits';
import { remembered } from '../memo';
import { range } from '../shape';
import type { Cells, Options, Pair, Propagator, Relation } from './primitive';

/** A set of digits is looked up in two halves, so that the tables stay small for any size. */
const LOW_BITS = 13;
const LOW = (1 << LOW_BITS) - 1;

/** For each set of digits in one cell, the digits that go with any of them in the other. */
interface Partners {
  readonly low: Int32Array;
  readonly high: Int32Array;
}

const tables = new LRUCache<string, [Partners, Partners]>({ max: 200 });

/** Leaves each of two cells the digits that have a partner in the other. */
export class PairSupport implements Propagator {
  readonly cells: Cells;
  private readonly ofFirst: Partners;
  private readonly ofSecond: Partners;

  constructor({ cells, relation }: Pair, size: number, differ: boolean) {
    this.cells = cells;
    const holds = (a: number, b: number): boolean => relation.holds(a, b) && !(differ && a === b);
    [this.ofFirst, this.ofSecond] = remembered(tables, `${relation.name} ${size} ${differ}`, () => [
      partnersBy(holds, size),
      partnersBy((b, a) => holds(a, b), size),
    ]);
  }

  run(candidates: Options): boolean {
    const { options } = candidates;
    const first = this.cells[0];
    const second = this.cells[1];
    return (
      candidates.keep(second, partnersOf(this.ofFirst, options[first])) &&
      candidates.keep(first, partnersOf(this.ofSecond, options[second]))
    );
  }
}

function partnersOf({ low, high }: Partners, set: DigitSet): DigitSet {
  return low[set & LOW] | high[set >> LOW_BITS];
}

function partnersBy(holds: Relation['holds'], size: number): Partners {
  const ofDigit = range(size).map((at) => digitsThat(size, (other) => holds(at + 1, other)));
  const tableOf = (sets: readonly DigitSet[]): Int32Array => {
    const table = new Int32Array(1 << sets.length);
    for (let set = 1; set < table.length; set++)
      table[set] = table[set & (set - 1)] | sets[lowestBit(set)];
    return table;
  };
  return { low: tableOf(ofDigit.slice(0, LOW_BITS)), high: tableOf(ofDigit.slice(LOW_BITS)) };
}
