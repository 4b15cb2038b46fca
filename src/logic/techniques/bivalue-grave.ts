import { countBits, digitsIn } from '../../model/bits';
import { CELLS, DIGITS, HOUSES, HOUSES_OF } from '../../model/houses';
import type { Candidate } from '../step';
import { describeEscape, escapesBy, type Escape } from '../deadly-pattern';
import { easiest, plusTenths, type Finding } from '../finding';
import type { Grid } from '../grid';
import { cellList } from '../phrases';

/** But for a few extras, every cell has two candidates and every digit two places in a house. */
export function bivalueGrave(grid: Grid): Finding | undefined {
  const crowded = CELLS.filter((cell) => grid.count(cell) > 2);
  const extras = crowded.flatMap((cell) =>
    digitsIn(grid.at(cell))
      .map((digit) => ({ cell, digit }))
      .filter((candidate) => isExtra(grid, candidate)),
  );
  if (extras.length === 0 || !isGraveWithout(grid, extras)) return undefined;
  return easiest(escapesBy(grid, extras).map((escape) => describe(crowded, extras, escape)));
}

/** Whether some house has too many places for the digit, and only this one can be spared. */
function isExtra(grid: Grid, { cell, digit }: Candidate): boolean {
  return HOUSES_OF[cell].some((house) => {
    const places = grid.cellsFor(house, digit);
    return places.length > 2 && places.every((each) => each === cell || grid.count(each) === 2);
  });
}

function isGraveWithout(grid: Grid, extras: readonly Candidate[]): boolean {
  const rest = grid.copy();
  for (const extra of extras) rest.remove(extra);
  return (
    CELLS.every((cell) => !rest.isEmpty(cell) || rest.count(cell) === 2) &&
    HOUSES.every((house) =>
      DIGITS.every((digit) => [0, 2].includes(countBits(rest.places(house, digit)))),
    )
  );
}

function describe(cells: readonly number[], extras: readonly Candidate[], escape: Escape): Finding {
  return {
    technique: `Bivalue Universal Grave Type ${escape.type}`,
    rating: escape.type === 1 ? 5.6 : plusTenths(5.7, escape.set ? escape.set.naked - 1 : 0),
    remove: escape.remove,
    prove: () => ({
      cells,
      houses: escape.houses,
      candidates: extras,
      where: `Count the candidates of every empty cell, and look at ${cellList(cells)}.`,
      text:
        `Without the extra candidates of ${cellList(cells)}, every empty cell would have two ` +
        `candidates, and every digit two places in each house. Such a grid has two solutions ` +
        `or none. ${describeEscape(extras, escape)}`,
      reliesOn: () => true,
    }),
  };
}
