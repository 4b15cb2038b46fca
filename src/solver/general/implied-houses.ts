import { cellsOfHouses, runsOfLines } from '../../model/areas';
import type { Geometry } from '../../model/geometry';
import type { Cells } from '../../model/primitives/primitive';

/**
 * The houses, and those that follow from them: where some lines hold one house fewer than they are
 * lines, their other cells hold every digit once too. This finds a windoku's hidden windows.
 */
export function withImpliedHouses(geometry: Geometry): Cells[] {
  const { size, rows, columns, boxes } = geometry;
  const houses = geometry.houses.map(({ cells }) => cells);
  const added = houses.slice(rows.length + columns.length + boxes.length);
  if (added.length === 0) return houses;
  for (const area of [...runsOfLines(geometry).map(cellsOfHouses), geometry.cells]) {
    const rest = new Set(area);
    for (const house of added) {
      if (house.every((cell) => rest.has(cell))) for (const cell of house) rest.delete(cell);
    }
    if (rest.size !== size) continue;
    const isKnown = houses.some((house) => house.every((cell) => rest.has(cell)));
    if (!isKnown) for (const list of [houses, added]) list.push([...rest]);
  }
  return houses;
}
