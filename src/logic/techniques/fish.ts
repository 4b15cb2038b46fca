import { pick, setOf, type Candidate } from '../../model/bits';
import type { House } from '../../model/rule';
import { confinedTo, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';
import { houseList } from '../names';
import { subsetsOf } from '../subsets';

const NAMES = ['X-Wing', 'Swordfish', 'Jellyfish'];

/**
 * `size` rows in which all places of a digit lie in just `size` columns, or the other way round.
 */
export function fish(size: number, rating: number): Technique {
  return (grid) => {
    const { rows, columns, digits } = grid.geometry;
    for (const [lines, crossing] of [
      [rows, columns],
      [columns, rows],
    ]) {
      const indexes = lines.map((line) => grid.indexOf(line));
      for (const digit of digits) {
        const placesByLine = indexes.map((line) => grid.placesAt(line, digit));
        for (const { members, union } of subsetsOf(placesByLine, size)) {
          const bases = pick(lines, members);
          const covers = pick(crossing, union);
          if (covers.every((cover) => !(grid.places(cover, digit) & ~members))) continue;
          const remove = covers
            .flatMap((cover) => grid.candidatesIn(cover.cells, setOf(digit)))
            .filter(({ cell }) => !bases.some((base) => base.cells.includes(cell)));
          const prove = (): Proof => proofOf(grid, digit, bases, covers, remove);
          return { technique: NAMES[size - 2], rating, remove, prove };
        }
      }
    }
    return undefined;
  };
}

function proofOf(
  grid: Grid,
  digit: number,
  bases: readonly House[],
  covers: readonly House[],
  remove: readonly Candidate[],
): Proof {
  const cells = bases.flatMap((base) => grid.cellsFor(base, digit));
  const symbol = grid.words.digit(digit);
  const covered = covers.flatMap((cover) => cover.cells);
  return {
    cells,
    houses: [...bases, ...covers],
    candidates: grid.candidatesIn(cells, setOf(digit)),
    where: `Look at the places for ${symbol} in ${houseList(bases)}.`,
    text:
      `In ${houseList(bases)}, the digit ${symbol} can go only in ${houseList(covers)}. ` +
      `So each of those ${covers[0].kind}s gets its ${symbol} in one of those ${bases[0].kind}s: ` +
      `${grid.words.removal(remove)}.`,
    reliesOn: confinedTo(covered, setOf(digit), bases),
  };
}
