import { countBits, isSingle, lowestDigit, setOf, type Candidate } from '../../model/bits';
import { cellsHoldOnly, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';

/** A pivot of two candidates that forces one of two pincers to be the digit that they share. */
export const xyWing = pivotWing('XY-Wing', 4.2, 2);

/** The same, with a pivot that may be that digit itself. */
export const xyzWing = pivotWing('XYZ-Wing', 4.4, 3);

function pivotWing(technique: string, rating: number, pivotSize: number): Technique {
  return (grid) => {
    for (const pivot of grid.geometry.cells.filter((cell) => grid.count(cell) === pivotSize)) {
      const pincers = grid.geometry.peers[pivot].filter((cell) => grid.count(cell) === 2);
      for (const [index, a] of pincers.entries()) {
        for (const b of pincers.slice(index + 1)) {
          const shared = grid.at(a) & grid.at(b);
          const all = grid.at(a) | grid.at(b);
          if (!isSingle(shared) || (grid.at(pivot) | shared) !== all) continue;
          const digit = lowestDigit(shared);
          const remove = grid.seeing(countBits(all) === pivotSize ? [a, b, pivot] : [a, b], digit);
          if (remove.length === 0) continue;
          const prove = (): Proof => proofOf(grid, pivot, [a, b], digit, remove);
          return { technique, rating, remove, prove };
        }
      }
    }
    return undefined;
  };
}

function proofOf(
  grid: Grid,
  pivot: number,
  pincers: readonly number[],
  digit: number,
  remove: readonly Candidate[],
): Proof {
  const { words } = grid;
  const cells = [pivot, ...pincers];
  const others = grid.candidatesIn(pincers, ~setOf(digit));
  const cases = others.map(
    (other) =>
      `If it is ${words.digit(other.digit)}, ${words.cell(other.cell)} is ${words.digit(digit)}.`,
  );
  const holders = cells.filter((cell) => grid.has(cell, digit));
  return {
    cells,
    candidates: grid.candidatesIn(cells),
    links: others.flatMap((other) => [
      { from: [{ cell: pivot, digit: other.digit }], to: [other], strong: false },
      { from: [other], to: [{ cell: other.cell, digit }], strong: true },
    ]),
    where: `Look at ${words.cell(pivot)} and the cells with two candidates that it sees.`,
    text:
      `${words.cell(pivot)} is ${words.digits(grid.at(pivot), 'or')}. ${cases.join(' ')} ` +
      `So one of ${words.cells(holders)} is ${words.digit(digit)}, and no cell that sees them all can be: ` +
      `${words.removal(remove)}.`,
    reliesOn: cellsHoldOnly(cells),
  };
}
