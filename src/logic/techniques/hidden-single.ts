import { setOf } from '../../model/candidates';
import { cellName, houseName, type House } from '../../model/houses';
import { digitOf, isSingle } from '../bits';
import { confinedTo, type Finding } from '../finding';
import { BOXES_FIRST } from '../geometry';
import type { Grid } from '../grid';

/** A digit with one place left in a house. */
export function hiddenSingle(grid: Grid): Finding | undefined {
  for (const house of BOXES_FIRST) {
    for (let rest = grid.missing(house); rest; rest &= rest - 1) {
      const digit = digitOf(rest);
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
      where: `Look at ${houseName(house)}.`,
      text:
        `Every other empty cell of ${houseName(house)} is closed to ${digit}, ` +
        `and the ${house.kind} needs one, so ${cellName(cell)} is ${digit}.`,
      reliesOn: confinedTo([cell], setOf(digit), [house]),
    }),
  };
}
