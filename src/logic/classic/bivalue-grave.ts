import { countBits, digitsIn, type Candidate } from '../../model/bits';
import { easiest, plusTenths, type Finding } from '../finding';
import type { Grid } from '../grid';
import { describeEscape, escapesBy, type Escape } from './deadly-pattern';

/**
 * Apart from a few extra candidates, every cell has two candidates and every digit two places in
 * each house. Without the extras there could not be exactly one solution, so one of them is true.
 */
export function bivalueGrave(grid: Grid): Finding | undefined {
  const crowded = grid.geometry.cells.filter((cell) => grid.count(cell) > 2);
  const extras = crowded.flatMap((cell) =>
    digitsIn(grid.at(cell))
      .map((digit) => ({ cell, digit }))
      .filter((candidate) => isExtra(grid, candidate)),
  );
  if (extras.length === 0 || !isGraveWithout(grid, extras)) return undefined;
  return easiest(escapesBy(grid, extras).map((escape) => describe(grid, crowded, extras, escape)));
}

/** Whether some house has too many places for the digit, and only this one can be spared. */
function isExtra(grid: Grid, { cell, digit }: Candidate): boolean {
  return grid.geometry.housesOf[cell].some((house) => {
    const places = grid.cellsFor(house, digit);
    return places.length > 2 && places.every((each) => each === cell || grid.count(each) === 2);
  });
}

function isGraveWithout(grid: Grid, extras: readonly Candidate[]): boolean {
  const rest = grid.copy();
  for (const extra of extras) rest.remove(extra);
  return (
    grid.geometry.cells.every((cell) => !rest.isEmpty(cell) || rest.count(cell) === 2) &&
    grid.geometry.houses.every((house) =>
      grid.geometry.digits.every((digit) => [0, 2].includes(countBits(rest.places(house, digit)))),
    )
  );
}

function describe(
  grid: Grid,
  cells: readonly number[],
  extras: readonly Candidate[],
  escape: Escape,
): Finding {
  const { partners = [] } = escape;
  return {
    technique: `Bivalue Universal Grave Type ${escape.type}`,
    rating: escape.type === 1 ? 5.6 : plusTenths(5.7, escape.set ? escape.set.naked - 1 : 0),
    remove: escape.remove,
    prove: () => ({
      cells: [...cells, ...partners],
      houses: escape.houses,
      candidates: [...extras, ...grid.candidatesIn(partners)],
      where: `Count the candidates of every empty cell, and look at ${grid.words.cells(cells)}.`,
      text:
        `Without the extra candidates of ${grid.words.cells(cells)}, every empty cell would have two ` +
        `candidates, and every digit two places in each house. Such a grid has two solutions ` +
        `or none. ${describeEscape(grid, extras, escape)}`,
      reliesOn: () => true,
    }),
  };
}
