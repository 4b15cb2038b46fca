import { geometryOf } from '../../../../src/model/geometry';
import { shapeOf } from '../../../../src/model/shape';

const geometryWith = (kind: string, size = 9) =>
  geometryOf({ shape: shapeOf(size), extras: [{ kind }] });

/** The names of the cells of each group that a rule adds, or of those that hold one cell. */
export function addedGroups(kind: string, size = 9, cell?: number) {
  const geometry = geometryWith(kind, size);
  return geometry.groups
    .slice(3 * size)
    .filter(({ cells }) => cell === undefined || cells.includes(cell))
    .map(({ cells }) => cells.map((one) => geometry.cellName(one)).join(' '));
}
