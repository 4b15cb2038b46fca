import { countBits, pick, type Candidate, type DigitSet } from '../../model/bits';
import type { House } from '../../model/rule';
import { cellsHoldOnly, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';
import { setName } from '../names';
import { subsetsOf } from '../subsets';

/** `size` cells of a house that have only `size` candidates between them. */
export function nakedSet(size: number, rating: number): Technique {
  return (grid) => {
    for (const house of grid.tables.houses) {
      // With fewer empty cells, the others are a smaller hidden set.
      if (countBits(grid.missing(house)) < size * 2) continue;
      const digitsByPlace = house.cells.map((cell) => grid.at(cell));
      for (const { members, union } of subsetsOf(digitsByPlace, size)) {
        const remove = grid.candidatesIn(
          pick(house.cells, ~members & grid.geometry.allDigits),
          union,
        );
        if (remove.length === 0) continue;
        const prove = (): Proof => proofOf(grid, house, pick(house.cells, members), union, remove);
        return { technique: `Naked ${setName(size)}`, rating, remove, prove };
      }
    }
    return undefined;
  };
}

function proofOf(
  grid: Grid,
  house: House,
  cells: readonly number[],
  digits: DigitSet,
  remove: readonly Candidate[],
): Proof {
  const { words } = grid;
  return {
    cells,
    houses: [house],
    candidates: grid.candidatesIn(cells),
    where: `Look at ${house.name}.`,
    text:
      `Between them, ${words.cells(cells)} can hold only ${words.digits(digits)}, ` +
      `so they use those digits up in ${house.name}: ${words.removal(remove)}.`,
    reliesOn: cellsHoldOnly(cells, digits),
  };
}
