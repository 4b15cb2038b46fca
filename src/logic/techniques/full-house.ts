import { isSingle, lowestDigit } from '../../model/bits';
import { capitalised } from '../../model/words';
import type { Finding } from '../finding';
import type { Grid } from '../grid';

/** The last empty cell of a house. */
export function fullHouse(grid: Grid): Finding | undefined {
  const { tables, words } = grid;
  const house = tables.houses.find((_, index) => isSingle(grid.missingAt(index)));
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
        `${capitalised(house.name)} has one empty cell and lacks only ${words.digit(digit)}, ` +
        `so ${words.being({ cell, digit })}.`,
      reliesOn: () => false,
    }),
  };
}
