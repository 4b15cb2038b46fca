import { isSingle, lowestDigit } from '../../model/bits';
import { cellName, CELLS } from '../../model/houses';
import { cellsHoldOnly, type Finding } from '../finding';
import type { Grid } from '../grid';

/** A cell with one candidate left. */
export function nakedSingle(grid: Grid): Finding | undefined {
  const cell = CELLS.find((each) => isSingle(grid.at(each)));
  if (cell === undefined) return undefined;
  const digit = lowestDigit(grid.at(cell));
  return {
    technique: 'Naked Single',
    rating: 2.3,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      candidates: [{ cell, digit }],
      where: `Look at ${cellName(cell)}.`,
      text: `Every other digit is ruled out of ${cellName(cell)}, so it is ${digit}.`,
      reliesOn: cellsHoldOnly([cell]),
    }),
  };
}
