import { isSingle, lowestDigit, setOf } from '../../model/bits';
import type { House } from '../../model/rule';
import { confinedTo, type Finding } from '../finding';
import type { Grid } from '../grid';

/** A digit with one place left in a house. */
export function hiddenSingle(grid: Grid): Finding | undefined {
  const { houses } = grid.tables;
  for (let index = 0; index < houses.length; index++) {
    for (let rest = grid.missingAt(index); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      if (isSingle(grid.placesAt(index, digit))) return hiddenSingleIn(grid, houses[index], digit);
    }
  }
  return undefined;
}

function hiddenSingleIn(grid: Grid, house: House, digit: number): Finding {
  const { words, geometry } = grid;
  const [cell] = grid.cellsFor(house, digit);
  // In a grid without boxes, lines are what a player scans first.
  const isPlain = geometry.boxes.length === 0 || geometry.boxes.includes(house);
  return {
    technique: 'Hidden Single',
    rating: isPlain ? 1.2 : 1.5,
    place: [{ cell, digit }],
    prove: () => ({
      cells: [cell],
      houses: [house],
      candidates: [{ cell, digit }],
      where: `Look at ${house.name}.`,
      text:
        `Every other empty cell of ${house.name} is closed to ${words.digit(digit)}, ` +
        `and the ${house.kind} needs one, so ${words.being({ cell, digit })}.`,
      reliesOn: confinedTo([cell], setOf(digit), [house]),
    }),
  };
}
