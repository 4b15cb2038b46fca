import { isSingle, lowestDigit } from '../../model/bits';
import { cellsHoldOnly, type Finding } from '../finding';
import type { Grid } from '../grid';

/** A cell with one candidate left. */
export function nakedSingle(grid: Grid): Finding | undefined {
  const cell = grid.geometry.cells.find((each) => isSingle(grid.at(each)));
  return cell === undefined ? undefined : nakedSingleAt(grid, cell);
}

function nakedSingleAt(grid: Grid, cell: number): Finding {
  const { words } = grid;
  const digit = lowestDigit(grid.at(cell));
  return {
    technique: 'Naked Single',
    rating: 2.3,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      candidates: [{ cell, digit }],
      where: `Look at ${words.cell(cell)}.`,
      text: `Every other digit is ruled out of ${words.cell(cell)}, so it is ${words.digit(digit)}.`,
      reliesOn: cellsHoldOnly([cell]),
    }),
  };
}
