import { shapeOf } from '../../model/shape';
import type { Token } from '../lines/tokens';

/**
 * Whether rows, taken from the top of a grid, repeat a digit in a column or in a box. Rows that do
 * not belong together nearly always do, which shows where touching grids end.
 */
export function clashesIn(
  rows: readonly (readonly Token[])[],
  size: number,
): { inColumn: boolean; inBox: boolean } {
  const { boxRows, boxColumns } = shapeOf(size);
  const [columns, boxes] = [new Int32Array(size), new Int32Array(size * 2)];
  const clashes = { inColumn: false, inBox: false };
  rows.forEach((cells, row) => {
    if (cells.length !== size) return;
    for (let column = 0; column < size; column++) {
      const bit = bitOf(cells[column].text);
      const box = row - (row % boxRows) + Math.floor(column / boxColumns);
      clashes.inColumn ||= (columns[column] & bit) !== 0;
      clashes.inBox ||= (boxes[box] & bit) !== 0;
      columns[column] |= bit;
      boxes[box] |= bit;
    }
  });
  return clashes;
}

/** No bit for a blank or a bad cell. */
function bitOf(text: string): number {
  const code = text.charCodeAt(0);
  if (text.length === 1 && code <= 57) return code > 48 ? 1 << (code - 48) : 0;
  const value = text.length === 1 ? parseInt(text, 26) : Number(text);
  return value > 0 ? 1 << value : 0;
}
