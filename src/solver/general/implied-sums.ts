/** Sums that no rule states, and that the rule of 45 gives. */
import {
  cellsOfHouses,
  type Leftover,
  leftovers,
  runsOfLines,
  touchingBoxes,
} from '../../model/areas';
import { Geometry } from '../../model/geometry';
import { remembered } from '../../model/memo';
import {
  addsUpTo,
  type Cells,
  difference,
  linear,
  type Linear,
  type Primitive,
} from '../../model/primitives/primitive';
import type { Seating } from './seating';

/** Longer equations seldom rule anything out, and less often still if digits may repeat in them. */
const MOST_DISTINCT_CELLS = 8;
const MOST_OTHER_CELLS = 6;
/** How much of a sum must lie in an area to be taken from it: all, most, or any. */
const SHARES = [1, 0.51, 0.01];

const areasBySeating = new WeakMap<Seating, Cells[]>();

export function impliedSums(
  stated: readonly Primitive[],
  geometry: Geometry,
  seating: Seating,
): Linear[] {
  const covered = new Set<number>();
  // Sums that overlap would count a cell twice.
  const sums = stated.filter((primitive): primitive is Linear => {
    if (primitive.kind !== 'linear' || primitive.weights.some((weight) => weight !== 1))
      return false;
    if (primitive.cells.some((cell) => covered.has(cell))) return false;
    return primitive.cells.every((cell) => covered.add(cell));
  });
  if (sums.length === 0) return [];
  const known = new Set(sums.map(keyOf));
  const areas = remembered(areasBySeating, seating, () => areasOf(geometry, seating));
  return areas.flatMap((area) =>
    leftovers(area, sums, SHARES, geometry.size, MOST_DISTINCT_CELLS)
      .map(equationOf)
      .filter((sum) => isUseful(sum, geometry) && known.size < known.add(keyOf(sum)).size),
  );
}

/** Parts of the grid that are made of whole houses, so that their sums are known. */
function areasOf(geometry: Geometry, seating: Seating): Cells[] {
  const sets = [...runsOfLines(geometry), ...touchingBoxes(geometry, 2)];
  return [...seating.houses, ...sets.map(cellsOfHouses), geometry.cells];
}

function equationOf({ innies, outies, total }: Leftover<Linear>): Linear {
  // Sums that fill an area leave no cell. If they miss its total, some cell must watch for that.
  if (innies.length + outies.length === 0) return linear([[0, 0]], total);
  if (innies.length === 0) return addsUpTo(outies, 0 - total);
  return difference(innies, outies, total);
}

function isUseful({ cells, weights, total }: Linear, geometry: Geometry): boolean {
  if (weights[0] === 0) return total !== 0;
  const allDiffer = !weights.includes(-1) && geometry.allDiffer(cells);
  return allDiffer ? cells.length < geometry.size : cells.length <= MOST_OTHER_CELLS;
}

function keyOf({ cells, weights, total }: Linear): string {
  return `${cells
    .map((cell, at) => weights[at] * (cell + 1))
    .sort()
    .join()} = ${total}`;
}
