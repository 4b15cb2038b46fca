import { isSingle, lowestDigit } from '../../model/bits';
import { cellName } from '../../model/houses';
import { capitalised } from '../../model/words';
import type { Finding } from '../finding';
import { BOXES_FIRST } from '../geometry';
import type { Grid } from '../grid';

/** The last empty cell of a house. */
export function fullHouse(grid: Grid): Finding | undefined {
  const house = BOXES_FIRST.find((each) => isSingle(grid.missing(each)));
  if (!house) return undefined;
  const digit = lowestDigit(grid.missing(house));
  const [cell] = grid.cellsFor(house, digit);
  return {
    technique: 'Full House',
    rating: 1,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      houses: [house],
      candidates: [{ cell, digit }],
      where: `Look at ${house.name}.`,
      text:
        `${capitalised(house.name)} has one empty cell and lacks only ${digit}, ` +
        `so ${cellName(cell)} is ${digit}.`,
      reliesOn: () => false,
    }),
  };
}
