import { LRUCache } from 'lru-cache';
import { allDigits, type DigitSet, lowestBit, setOf } from '../bits';
import { remembered } from '../memo';
import { MAX_SIZE } from '../shape';
import type { Automaton, Cells, Options, Propagator, Sequence } from './primitive';

/** In a larger grid there are too many sets of digits to remember. */
const MOST_REMEMBERED = 9;

/** An automaton unrolled over some cells. A node is a state at an index, and node 0 is the start. */
interface Graph {
  /** By node: the digits after which it can still accept. */
  readonly exits: Int32Array;
  /** At `node * size + digit - 1`: the next node. */
  readonly targets: Int32Array;
  /** Scratch space: the nodes that a run reaches, layer by layer, and the run in which each did. */
  readonly reached: Int32Array;
  readonly marks: Float64Array;
  run: number;
}

const graphs = new LRUCache<string, Graph>({ max: 400 });

/** Scratch space: where each layer starts among the reached nodes. */
const layerStarts = new Int32Array(2 * MAX_SIZE ** 2 + 2);

/** Leaves each cell the digits that lie on some way through the automaton. */
export class SequenceSupport implements Propagator {
  readonly cells: Cells;
  private readonly required: DigitSet;
  private readonly graph: Graph;

  constructor(
    { cells, automaton, required = 0 }: Sequence,
    private readonly size: number,
    allDiffer: boolean,
  ) {
    this.cells = cells;
    this.required = required;
    const remembers = allDiffer && size <= MOST_REMEMBERED;
    this.graph = remembered(graphs, `${automaton.name} ${cells.length} ${size} ${remembers}`, () =>
      unrolled(remembers ? withoutRepeats(automaton, size) : automaton, cells.length, size),
    );
  }

  run(candidates: Options): boolean {
    const { cells, size } = this;
    const { options } = candidates;
    const { exits, targets, reached, marks } = this.graph;
    const mark = ++this.graph.run;
    let count = 1;
    for (let layer = 0; layer < cells.length; layer++) {
      const set = options[cells[layer]];
      const end = (layerStarts[layer + 1] = count);
      for (let at = layerStarts[layer]; at < end; at++) {
        const node = reached[at];
        for (let digits = exits[node] & set; digits !== 0; digits &= digits - 1) {
          const target = targets[node * size + lowestBit(digits)];
          if (marks[target] === mark) continue;
          marks[target] = mark;
          reached[count++] = target;
        }
      }
      if (count === end) return false;
    }
    // Back from the end, a node keeps its mark only if it leads to one that has kept its own.
    for (let layer = cells.length - 1; layer >= 0; layer--) {
      const set = options[cells[layer]];
      let kept = 0;
      for (let at = layerStarts[layer]; at < layerStarts[layer + 1]; at++) {
        const node = reached[at];
        let useful = 0;
        for (let digits = exits[node] & set; digits !== 0; digits &= digits - 1) {
          if (marks[targets[node * size + lowestBit(digits)]] === mark) useful |= digits & -digits;
        }
        if (useful === 0) marks[node] = 0;
        kept |= useful;
      }
      if (!candidates.keep(cells[layer], kept)) return false;
    }
    return this.required === 0 || candidates.require(this, this.required);
  }
}

/** Its state also holds, in the lowest bits, the digits that it has read while counting. */
function withoutRepeats(automaton: Automaton, size: number): Automaton {
  return {
    name: automaton.name,
    next(state, digit, index) {
      const used = state & allDigits(size);
      const next = used & setOf(digit) ? undefined : automaton.next(state >> size, digit, index);
      if (next === undefined) return undefined;
      return (next << size) | (automaton.isCounting?.(next) ? used | setOf(digit) : 0);
    },
    accepts: (state) => automaton.accepts(state >> size),
  };
}

function unrolled(automaton: Automaton, length: number, size: number): Graph {
  const targets: number[] = [];
  let [states, count] = [[0], 1];
  for (let index = 0; index < length; index++) {
    const nodes = new Map<number, number>();
    for (const state of states) {
      for (let digit = 1; digit <= size; digit++) {
        const next = automaton.next(state, digit, index);
        if (next !== undefined && !nodes.has(next)) nodes.set(next, count++);
        targets.push(next === undefined ? 0 : (nodes.get(next) ?? 0));
      }
    }
    states = [...nodes.keys()];
  }
  const exits = new Int32Array(count);
  const firstFinal = count - states.length;
  states.forEach((state, at) => (exits[firstFinal + at] = Number(automaton.accepts(state))));
  // No step leads back to the start, so a target of 0 stands for none.
  for (let at = targets.length - 1; at >= 0; at--) {
    if (targets[at] !== 0 && exits[targets[at]] !== 0)
      exits[Math.floor(at / size)] |= 1 << (at % size);
  }
  const [reached, marks] = [new Int32Array(count), new Float64Array(count)];
  return { exits, targets: Int32Array.from(targets), reached, marks, run: 0 };
}
