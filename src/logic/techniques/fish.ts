import { setOf } from '../../model/bits';
import { DIGITS, type House } from '../../model/houses';
import type { Candidate } from '../step';
import { pick, subsetsOf } from '../bits';
import { confinedTo, type Proof, type Technique } from '../finding';
import { COLUMNS, isIn, ROWS } from '../geometry';
import type { Grid } from '../grid';
import { lineList, removal } from '../phrases';

const NAMES = ['X-Wing', 'Swordfish', 'Jellyfish'];
const DIRECTIONS = [
  [ROWS, COLUMNS],
  [COLUMNS, ROWS],
];

/** So many parallel lines in which a digit's places lie on only so many crossing lines. */
export function fish(size: number, rating: number): Technique {
  return (grid) => {
    for (const [lines, crossing] of DIRECTIONS) {
      for (const digit of DIGITS) {
        const placesByLine = lines.map((line) => grid.places(line, digit));
        for (const { members, union } of subsetsOf(placesByLine, size)) {
          const bases = pick(lines, members);
          const covers = pick(crossing, union);
          if (covers.every((cover) => !(grid.places(cover, digit) & ~members))) continue;
          const remove = covers
            .flatMap((cover) => grid.candidatesIn(cover.cells, setOf(digit)))
            .filter(({ cell }) => !bases.some((base) => isIn(base, cell)));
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
  const covered = covers.flatMap((cover) => cover.cells);
  return {
    cells,
    houses: bases,
    candidates: grid.candidatesIn(cells, setOf(digit)),
    where: `Look at the places for ${digit} in ${lineList(bases)}.`,
    text:
      `In ${lineList(bases)}, the digit ${digit} can go only in ${lineList(covers)}. ` +
      `So each of those ${covers[0].kind}s gets its ${digit} in one of those ${bases[0].kind}s: ` +
      `${removal(remove)}.`,
    reliesOn: confinedTo(covered, setOf(digit), bases),
  };
}
