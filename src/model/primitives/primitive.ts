/** The few kinds of condition to which every rule compiles. Cells that only differ are a `Group`. */
import type { DigitSet } from '../bits';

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

export type Primitive = Linear;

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
