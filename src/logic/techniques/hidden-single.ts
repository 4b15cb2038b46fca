import { isSingle, lowestDigit, setOf } from '../../model/bits';
import { cellName, type House } from '../../model/houses';
import { confinedTo, type Finding } from '../finding';
import { BOXES_FIRST } from '../geometry';
import type { Grid } from '../grid';

/** A digit with one place left in a house. */
export function hiddenSingle(grid: Grid): Finding | undefined {
  for (const house of BOXES_FIRST) {
    for (let rest = grid.missing(house); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      if (isSingle(grid.places(house, digit))) return describe(grid, house, digit);
    }
  }
  return undefined;
}

function describe(grid: Grid, house: House, digit: number): Finding {
  const [cell] = grid.cellsFor(house, digit);
  return {
    technique: 'Hidden Single',
    rating: house.kind === 'box' ? 1.2 : 1.5,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      houses: [house],
      candidates: [{ cell, digit }],
      where: `Look at ${house.name}.`,
      text:
        `Every other empty cell of ${house.name} is closed to ${digit}, ` +
        `and the ${house.kind} needs one, so ${cellName(cell)} is ${digit}.`,
      reliesOn: confinedTo([cell], setOf(digit), [house]),
    }),
  };
}
