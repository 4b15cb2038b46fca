import type { Geometry } from '../../../model/geometry';
import { runsOf } from '../implied-houses';
import type { Cells, Layout } from '../layout';

const byLayout = new WeakMap<Layout, Cells[]>();

/** Parts of the grid that are made of whole houses, so that their sums are known. */
export function areasOf(geometry: Geometry, layout: Layout): Cells[] {
  let areas = byLayout.get(layout);
  if (areas) return areas;
  const runs = [...runsOf(geometry.rows), ...runsOf(geometry.columns)];
  const longRuns = runs.filter(({ length }) => length > geometry.size);
  areas = [...layout.houses, ...longRuns, ...pairsOfBoxes(geometry), geometry.cells];
  byLayout.set(layout, areas);
  return areas;
}

/** Each two boxes or regions that share a border. */
function pairsOfBoxes({ boxes, size }: Geometry): Cells[] {
  const precedes = (a: Cells, b: Cells): boolean =>
    a.some((cell) => b.includes(cell + size) || ((cell + 1) % size > 0 && b.includes(cell + 1)));
  return boxes.flatMap(({ cells: a }, index) =>
    boxes
      .slice(index + 1)
      .filter(({ cells: b }) => precedes(a, b) || precedes(b, a))
      .map(({ cells: b }) => [...a, ...b]),
  );
}
