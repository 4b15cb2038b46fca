import { Geometry } from '../../model/geometry';
import { oncePer } from '../../model/memo';
import type { Primitive } from '../../model/primitives/primitive';
import type { Group } from '../../model/rule';
import { groupOf } from '../clues/clue-words';
import { cagesOf } from './cages';

/** The clues whose cells have a known total, which the rule of 45 can take from houses. */

export interface KnownSum extends Group {
  readonly total: number;
}

export const knownSumsOf = oncePer((geometry: Geometry): KnownSum[] => [
  ...cagesOf(geometry),
  ...geometry.constraints.flatMap((constraint) => {
    const [only, ...others] = constraint.primitives;
    const isPlain = only && others.length === 0 && constraint.sum === undefined;
    const total = isPlain ? totalOf(only, geometry) : undefined;
    return total === undefined ? [] : { ...groupOf(constraint), total };
  }),
]);

function totalOf(primitive: Primitive, { digits }: Geometry): number | undefined {
  if (primitive.kind === 'linear')
    return primitive.weights.every((weight) => weight === 1) ? primitive.total : undefined;
  if (primitive.kind !== 'pair' || primitive.cells[0] === primitive.cells[1]) return undefined;
  const totals = new Set(
    digits.flatMap((a) => digits.filter((b) => primitive.relation.holds(a, b)).map((b) => a + b)),
  );
  return totals.size === 1 ? [...totals][0] : undefined;
}
