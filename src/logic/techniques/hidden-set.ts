import { countBits, digitsIn, isSingle, pick, setOf, type DigitSet } from '../../model/bits';
import type { House } from '../../model/rule';
import { allOf, confinedTo, type Finding, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';
import { setName } from '../names';
import { subsetsOf } from '../subsets';

/** N digits that can go in only N cells of a house. */
interface HiddenSet {
  readonly house: House;
  readonly digits: DigitSet;
  readonly places: number;
  readonly cells: readonly number[];
}

export function hiddenSet(size: number, rating: number): Technique {
  return inSomeSet(size, (grid, set) => {
    const remove = grid.candidatesIn(set.cells, ~set.digits);
    if (remove.length === 0) return undefined;
    const prove = (): Proof => proofOf(grid, set, `: ${grid.words.removal(remove)}.`);
    return { technique: `Hidden ${setName(size)}`, rating, remove, prove };
  });
}

/** A hidden set that at once leaves a hidden single in its house. */
export function directHiddenSet(size: number, rating: number): Technique {
  return inSomeSet(size, (grid, set) => {
    for (const digit of digitsIn(grid.missing(set.house) & ~set.digits)) {
      const left = grid.places(set.house, digit) & ~set.places;
      if (!isSingle(left)) continue;
      const [cell] = pick(set.house.cells, left);
      const prove = (): Proof => directProofOf(grid, set, cell, digit);
      const technique = `Direct Hidden ${setName(size)}`;
      return { technique, rating, place: [{ cell, digit }], prove };
    }
    return undefined;
  });
}

function inSomeSet(
  size: number,
  find: (grid: Grid, set: HiddenSet) => Finding | undefined,
): Technique {
  return (grid) => {
    const { houses } = grid.tables;
    for (let index = 0; index < houses.length; index++) {
      if (countBits(grid.missingAt(index)) <= size) continue;
      const house = houses[index];
      for (const { members, union } of subsetsOf(grid.placesByDigitAt(index), size)) {
        const cells = pick(house.cells, union);
        const finding = find(grid, { house, digits: members, places: union, cells });
        if (finding) return finding;
      }
    }
    return undefined;
  };
}

function directProofOf(grid: Grid, set: HiddenSet, cell: number, digit: number): Proof {
  const ending = `. That leaves ${grid.words.cell(cell)} as the only place for ${grid.words.digit(digit)}.`;
  const proof = proofOf(grid, set, ending);
  const cells = [...set.cells, cell];
  const reliesOn = allOf(proof.reliesOn, confinedTo(cells, setOf(digit), [set.house]));
  return { ...proof, cells, reliesOn };
}

function proofOf(grid: Grid, { house, digits, cells }: HiddenSet, ending: string): Proof {
  return {
    cells,
    houses: [house],
    candidates: grid.candidatesIn(cells, digits),
    where: `Look at ${house.name}.`,
    text:
      `In ${house.name}, the digits ${grid.words.digits(digits)} can go only in ${grid.words.cells(cells)}, ` +
      `so those cells have no room for another digit${ending}`,
    reliesOn: confinedTo(cells, digits, [house]),
  };
}
