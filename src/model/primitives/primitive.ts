/** The few kinds of condition to which every rule compiles. Cells that only differ are a `Group`. */
import { type DigitSet, setOf } from '../bits';
import type { Digits } from '../digits';

export type Cells = readonly number[];

/** The digits, each times its weight, add up to the total. */
export interface Linear {
  readonly kind: 'linear';
  readonly cells: Cells;
  readonly weights: readonly number[];
  readonly total: number;
  /** The weights are all 1, and the digits differ. */
  readonly isDistinct?: boolean;
}

/** Each cell holds one of the digits. */
export interface Allowed {
  readonly kind: 'allowed';
  readonly cells: Cells;
  readonly digits: DigitSet;
}

export interface Relation {
  /** Relations of one name share their tables. */
  readonly name: string;
  holds(a: number, b: number): boolean;
}

export interface Pair {
  readonly kind: 'pair';
  readonly cells: readonly [number, number];
  readonly relation: Relation;
}

/** The cells hold the digits of one of the sets, each once and in any order. */
export interface Combination {
  readonly kind: 'combination';
  readonly cells: Cells;
  readonly sets: readonly DigitSet[];
}

/** Reads digits one by one, and keeps what it needs to know of them as a number. It starts at 0. */
export interface Automaton {
  /** Automata of one name share their tables. */
  readonly name: string;
  /** Undefined if the digit cannot stand at this index. */
  next(state: number, digit: number, index: number): number | undefined;
  accepts(state: number): boolean;
  /** In these states it pays to remember the digits too, if the cells are known to differ. */
  isCounting?(state: number): boolean;
}

/** The automaton accepts the cells' digits, in order. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly cells: Cells;
  readonly automaton: Automaton;
  /** Digits that all accepted sequences have. */
  readonly required?: DigitSet;
}

export type Primitive = Allowed | Pair | Linear | Combination | Sequence;

/** The candidates on which a propagator works: the solver's, or those of one clue alone. */
export interface Options {
  /** By cell. */
  readonly options: Int32Array;
  /** Leaves a cell only the digits that are in `kept`. False on a contradiction. */
  keep(cell: number, kept: DigitSet): boolean;
  /** Hears that some of the propagator's cells must hold these digits. False on a contradiction. */
  require(propagator: Propagator, digits: DigitSet): boolean;
}

/** Narrows the candidates of some cells, and allocates nothing. */
export interface Propagator {
  readonly cells: Cells;
  readonly sumKind?: 'distinct' | 'balance';
  /** False if its condition can no longer be met. It must notice that once its cells are full. */
  run(candidates: Options): boolean;
}

/** A cell that is named twice counts twice. */
export function linear(
  terms: readonly (readonly [cell: number, weight: number])[],
  total: number,
): Linear {
  const weights = new Map<number, number>();
  for (const [cell, weight] of terms) weights.set(cell, (weights.get(cell) ?? 0) + weight);
  return { kind: 'linear', cells: [...weights.keys()], weights: [...weights.values()], total };
}

export function addsUpTo(cells: Cells, total: number): Linear {
  return linear(
    cells.map((cell) => [cell, 1]),
    total,
  );
}

/** Each part has the same sum. */
export function equalSums(parts: readonly Cells[]): Linear[] {
  // A short part says most about the sum, so every part is compared with the shortest few.
  const sorted = parts.toSorted((a, b) => a.length - b.length);
  return sorted.flatMap((part, at) =>
    sorted.slice(0, Math.min(at, 3)).map((other) => difference(part, other, 0)),
  );
}

/** The sum of some cells, less that of others, is the total. */
export function difference(added: Cells, subtracted: Cells, total: number): Linear {
  return linear(
    [...added.map((cell) => [cell, 1] as const), ...subtracted.map((cell) => [cell, -1] as const)],
    total,
  );
}

export const LESS: Relation = { name: 'less', holds: (a, b) => a < b };
export const EQUAL: Relation = { name: 'equal', holds: (a, b) => a === b };

export function pair(a: number, b: number, relation: Relation): Pair {
  return { kind: 'pair', cells: [a, b], relation };
}

/** Each cell of a line with the one that is `gap` further on. */
export function pairsAlong(cells: Cells, relation: Relation, gap: number = 1): Pair[] {
  return cells.slice(gap).map((cell, at) => pair(cells[at], cell, relation));
}

/** Whether the digits, which fill its cells, meet it. That is far cheaper than building a propagator. */
export function isMet(primitive: Primitive, digits: Digits): boolean {
  const held = primitive.cells.map((cell) => digits[cell]);
  switch (primitive.kind) {
    case 'allowed':
      return held.every((digit) => primitive.digits & setOf(digit));
    case 'pair':
      return primitive.relation.holds(held[0], held[1]);
    case 'linear':
      return (
        held.reduce((sum, digit, at) => sum + digit * primitive.weights[at], 0) === primitive.total
      );
    case 'combination':
      return (
        new Set(held).size === held.length &&
        primitive.sets.includes(held.reduce((set, digit) => set | setOf(digit), 0))
      );
    case 'sequence': {
      const { automaton } = primitive;
      const end = held.reduce<number | undefined>(
        (state, digit, at) => (state === undefined ? state : automaton.next(state, digit, at)),
        0,
      );
      return end !== undefined && automaton.accepts(end);
    }
  }
}
