/** The propagator for each primitive. */
import { type DigitSet, digitsThat } from '../bits';
import { Balance, type Term } from './balance';
import { DistinctSum, OneCombination } from './distinct-sum';
import { PairSupport } from './pair';
import type { Cells, Linear, Primitive, Propagator } from './primitive';
import { SequenceSupport } from './sequence';

/** Whether two cells are known to differ for another reason, such as a row that they share. */
export type Sight = (a: number, b: number) => boolean;

/** How many orders of a long sum's cells are tried, to find a good way to split it. */
const MOST_STARTS = 8;

export function propagatorOf(primitive: Primitive, size: number, sees: Sight): Propagator {
  const { cells } = primitive;
  const allDiffer = (): boolean =>
    cells.every((a, at) => cells.slice(0, at).every((b) => sees(a, b)));
  switch (primitive.kind) {
    case 'allowed':
      return allowing(cells, primitive.digits);
    case 'pair':
      // A line that closes a loop can pair a cell with itself.
      return cells[0] === cells[1]
        ? allowing(
            cells,
            digitsThat(size, (digit) => primitive.relation.holds(digit, digit)),
          )
        : new PairSupport(primitive, size, allDiffer());
    case 'linear':
      return linearPropagator(primitive, size, primitive.isDistinct ? () => true : sees);
    case 'combination':
      return new OneCombination(primitive);
    case 'sequence':
      return new SequenceSupport(primitive, size, allDiffer());
  }
}

function allowing(cells: Cells, digits: DigitSet): Propagator {
  return {
    cells,
    run(candidates) {
      for (const cell of cells) if (!candidates.keep(cell, digits)) return false;
      return true;
    },
  };
}

function linearPropagator(
  { cells, weights, total }: Linear,
  size: number,
  sees: Sight,
): Propagator {
  const terms = [...new Set(weights)].flatMap((weight): Term[] => {
    const alike = cells.filter((_, at) => weight !== 0 && weights[at] === weight);
    return distinctParts(alike, sees).map((part) => ({ cells: part, weight }));
  });
  if (terms.length === 0) return { cells, run: () => total === 0 };
  const [{ weight }] = terms;
  if (terms.length > 1 || Math.abs(weight) > 1) return new Balance(terms, total, size);
  return new DistinctSum(terms[0].cells, total * weight + 0, size);
}

/** Splits cells into parts whose cells all differ. The larger the parts, the tighter a sum's bounds. */
function distinctParts(cells: Cells, sees: Sight): Cells[] {
  const score = (parts: readonly Cells[]): number =>
    parts.reduce((sum, { length }) => sum + length ** 2, 0);
  let best: Cells[] = [];
  for (let start = 0; start < Math.min(cells.length, MOST_STARTS) && best.length !== 1; start++) {
    const from = Math.floor((start * cells.length) / Math.min(cells.length, MOST_STARTS));
    const parts = gathered([...cells.slice(from), ...cells.slice(0, from)], sees);
    if (score(parts) > score(best)) best = parts;
  }
  return best;
}

/** Each cell moves to the largest part that it fits, until none can move to a larger one. */
function gathered(cells: Cells, sees: Sight): Cells[] {
  const parts = cells.map((cell) => [cell]);
  const partOf = [...parts];
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    cells.forEach((cell, at) => {
      const own = partOf[at];
      let [target, length] = [own, own.length - 1];
      for (const part of parts) {
        if (part !== own && part.length > length && part.every((other) => sees(cell, other)))
          [target, length] = [part, part.length];
      }
      if (target === own) return;
      (partOf[at] = target).push(...own.splice(own.indexOf(cell), 1));
      hasMoved = true;
    });
  }
  return parts.filter(({ length }) => length > 0);
}
