import type { Geometry } from '../../../model/geometry';
import type { Propagator } from '../candidates';
import type { Cells, Layout } from '../layout';
import { areasOf } from './areas';
import { Balance } from './balance';
import { DistinctSum } from './distinct-sum';
import { leftovers, type Equation, type Sum } from './leftovers';

/** Longer equations seldom rule anything out, and less often still if digits may repeat in them. */
const MOST_DISTINCT_CELLS = 8;
const MOST_OTHER_CELLS = 6;

/** For the sums that the rules state and for those that follow from the houses, shortest first. */
export function sumPropagators(geometry: Geometry, layout: Layout): Propagator[] {
  const sums: Sum[] = [];
  for (const { cells, sum } of geometry.constraints)
    if (sum !== undefined) sums.push({ cells, sum });
  if (sums.length === 0) return [];
  const { size } = geometry;
  const propagators: Propagator[] = sums.map(
    ({ cells, sum }) => new DistinctSum(cells, sum, layout),
  );
  const known = new Set(
    sums.map(({ cells, sum }) => keyOf({ added: cells, subtracted: [], total: sum })),
  );
  for (const equation of leftovers(areasOf(geometry, layout), sums, size, MOST_DISTINCT_CELLS)) {
    const key = keyOf(equation);
    if (known.has(key)) continue;
    known.add(key);
    const propagator = propagatorOf(equation, geometry, layout);
    if (propagator) propagators.push(propagator);
  }
  return propagators.sort((a, b) => a.cells.length - b.cells.length);
}

function keyOf({ added, subtracted, total }: Equation): string {
  return `${[...added].sort().join()} - ${[...subtracted].sort().join()} = ${total}`;
}

function propagatorOf(
  { added, subtracted, total }: Equation,
  geometry: Geometry,
  layout: Layout,
): Propagator | undefined {
  const length = added.length + subtracted.length;
  // Sums that fill an area and miss its total leave no solution. Some cell must watch for that.
  if (length === 0) return total === 0 ? undefined : { cells: [0], run: () => false };
  const groups = distinctGroups(added, geometry);
  if (subtracted.length === 0 && groups.length === 1) {
    return length < geometry.size ? new DistinctSum(added, total, layout) : undefined;
  }
  if (length > MOST_OTHER_CELLS) return undefined;
  return new Balance(groups, distinctGroups(subtracted, geometry), total, geometry.size);
}

/** Splits cells into few groups whose cells all differ, by taking a large group first. */
function distinctGroups(cells: Cells, geometry: Geometry): Cells[] {
  let largest: Cells = [];
  for (let at = 0; at < cells.length && largest.length < cells.length - at; at++) {
    const group = [cells[at]];
    for (const cell of cells) {
      if (group.every((member) => geometry.peers[cell].includes(member))) group.push(cell);
    }
    if (group.length > largest.length) largest = group;
  }
  const rest = cells.filter((cell) => !largest.includes(cell));
  return cells.length === 0 ? [] : [largest, ...distinctGroups(rest, geometry)];
}
