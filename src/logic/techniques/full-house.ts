import { cellName, houseName } from '../../model/houses';
import { capitalised } from '../../model/words';
import { digitOf, isSingle } from '../bits';
import type { Finding } from '../finding';
import { BOXES_FIRST } from '../geometry';
import type { Grid } from '../grid';

/** The last empty cell of a house. */
export function fullHouse(grid: Grid): Finding | undefined {
  const house = BOXES_FIRST.find((each) => isSingle(grid.missing(each)));
  if (!house) return undefined;
  const digit = digitOf(grid.missing(house));
  const [cell] = grid.cellsFor(house, digit);
  return {
    technique: 'Full House',
    rating: 1,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      houses: [house],
      candidates: [{ cell, digit }],
      where: `Look at ${houseName(house)}.`,
      text:
        `${capitalised(houseName(house))} has one empty cell and lacks only ${digit}, ` +
        `so ${cellName(cell)} is ${digit}.`,
      reliesOn: () => false,
    }),
  };
}
