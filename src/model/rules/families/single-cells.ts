// What the rules that mark single cells have in common.
import type { DigitSet } from '../../bits';
import { arrowHead, centreOf, type Figure, towards } from '../../figures';
import { neighboursOf } from '../../neighbours';
import { LESS, pair } from '../../primitives/primitive';
import { besideSudoku, type Condition, type Extra } from '../../rule';
import { nameOfCell, type Shape } from '../../shape';
import type { Rules } from '..';

export const PARITIES = besideSudoku('odd|even');
export const COMPARISONS = besideSudoku('fortress|greater[- ]than');

/** One condition for each cell. `role` is what the cell is, as in `marked as odd`. */
export function eachHolds(
  { cells }: Extra,
  shape: Shape,
  digits: DigitSet,
  demand: string,
  role: string,
): Condition[] {
  return cells.map((cell) => ({
    name: `the marked cell ${nameOfCell(shape, cell)}`,
    demand,
    primitives: [{ kind: 'allowed', cells: [cell], digits }],
    role: () => role,
    slip: (held, words) => `it is ${words.digit(held[cell])}`,
  }));
}

/** One condition for each cell: it is lower, or higher, than its neighbours that lack its sign. */
export function extremes(
  { kind, cells }: Extra,
  { shape, extras }: Rules,
  than: 'lower' | 'higher',
): Condition[] {
  const alike = new Set(extras.flatMap((other) => (other.kind === kind ? other.cells : [])));
  return cells.flatMap((cell) => {
    const others = neighboursOf(cell, shape.size).filter((other) => !alike.has(other));
    const primitives = others.map((other) =>
      than === 'lower' ? pair(cell, other, LESS) : pair(other, cell, LESS),
    );
    const name = `the ${kind} at ${nameOfCell(shape, cell)}`;
    return others.length > 0
      ? { name, demand: `must be ${than} than its neighbours`, primitives }
      : [];
  });
}

/** A shaded cell with a small arrowhead on each side. Like `>`, each points at the lower digit. */
export function extremeFigures({ cells }: Extra, shape: Shape, pointing: 'in' | 'out'): Figure[] {
  const heads = cells.flatMap((cell) =>
    neighboursOf(cell, shape.size)
      .filter((other) => !cells.includes(other))
      .map((other) => {
        const [own, far] = [centreOf(shape, cell), centreOf(shape, other)];
        const [from, reach] = pointing === 'in' ? [far, 0.35] : [own, 0.44];
        return arrowHead(from, towards(own, far, reach), 'dark grey', 0.09);
      }),
  );
  return [{ kind: 'shade', cells }, ...heads];
}
