// High sums that run side by side, as little killers do, compete for the high digits of their
// boxes. Their total is then much closer to its bound than any of them is alone. So are low ones.
import { cellsOfHouses } from '../../model/areas';
import { Geometry } from '../../model/geometry';
import { remembered } from '../../model/memo';
import {
  type Cells,
  difference,
  type Linear,
  type Primitive,
} from '../../model/primitives/primitive';

/** How many of the tightest joins of one size are tried with a further sum. */
const MOST_FOLLOWED = 12;
const MOST_JOINED = 6;

interface Join {
  /** The indexes of its sums, ascending. */
  readonly parts: readonly number[];
  readonly cells: Cells;
  readonly total: number;
  /** How far the total is from the least, or the most, that the cells can make within their boxes. */
  readonly slack: number;
}

export function joinedSums(stated: readonly Primitive[], geometry: Geometry): Linear[] {
  const sums = stated.filter(
    (one): one is Linear =>
      one.kind === 'linear' &&
      !one.isDistinct &&
      one.cells.length > 2 &&
      one.weights.every((weight) => weight === 1),
  );
  const { boxes, size } = geometry;
  if (sums.length < 2 || boxes.length === 0) return [];
  const boxOf = geometry.boxIndexes();
  const joinOf = (parts: readonly number[]): Join => {
    const cells = parts.flatMap((part) => sums[part].cells);
    const total = parts.reduce((sum, part) => sum + sums[part].total, 0);
    const counts = boxes.map(() => 0);
    const least = cells.reduce((sum, cell) => sum + ++counts[boxOf[cell]], 0);
    return {
      parts,
      cells,
      total,
      slack: Math.min(total - least, cells.length * (size + 1) - least - total),
    };
  };
  const singles = sums.map((_, part) => joinOf([part]));
  const found: Join[] = [];
  for (let joins = singles; joins.length > 0 && joins[0].parts.length < MOST_JOINED;) {
    const larger = new Map<string, Join>();
    for (const { parts, cells } of joins) {
      sums.forEach((sum, part) => {
        if (sum.cells.some((cell) => cells.includes(cell))) return;
        const more = [...parts, part].sort((a, b) => a - b);
        remembered(larger, more.join(), () => joinOf(more));
      });
    }
    joins = [...larger.values()].sort((a, b) => a.slack - b.slack).slice(0, MOST_FOLLOWED);
    const isTighter = ({ parts, slack }: Join): boolean =>
      [...singles, ...found].every(
        (known) => slack <= known.slack + 1 || !known.parts.every((part) => parts.includes(part)),
      );
    found.push(...joins.filter(isTighter));
  }
  return found.map((join) => shortestForm(join, geometry));
}

/** Most cells of a box add up to the box's sum less its other cells, which says more with fewer. */
function shortestForm({ cells, total }: Join, { boxes, size }: Geometry): Linear {
  const full = boxes.filter(
    (box) => 2 * box.cells.filter((cell) => cells.includes(cell)).length > size + 1,
  );
  const area = cellsOfHouses(full);
  return difference(
    cells.filter((cell) => !area.includes(cell)),
    area.filter((cell) => !cells.includes(cell)),
    total - (area.length * (size + 1)) / 2,
  );
}
