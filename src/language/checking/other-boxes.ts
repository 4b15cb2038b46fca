import { hasConflict } from '../../model/conflicts';
import { geometryOf } from '../../model/geometry';
import type { Shape } from '../../model/shape';
import type { Puzzle } from '../../text/puzzle';

/** The boxes the other way round, if nothing says which are meant and only they have no clash. */
export function otherBoxes({ assumesBoxes, position: { rules, grid } }: Puzzle): Shape | undefined {
  if (!assumesBoxes || !hasConflict(geometryOf(rules), grid)) return undefined;
  const { size, boxRows, boxColumns } = rules.shape;
  const shape = { size, boxRows: boxColumns, boxColumns: boxRows };
  return hasConflict(geometryOf({ ...rules, shape }), grid) ? undefined : shape;
}

export function describeOtherBoxes({ boxRows, boxColumns }: Shape): string {
  return `With boxes of ${boxRows} rows and ${boxColumns} columns nothing clashes; if those are meant, declare "boxes ${boxRows}x${boxColumns}" under [Rules].`;
}
