import { countBits, lowestBit, lowestDigit, setOf } from '../../model/bits';
import { cellName, HOUSES_OF, type House } from '../../model/houses';
import type { Candidate } from '../step';
import { confinedTo, type Finding, type Proof, type Technique } from '../finding';
import { BOXES_FIRST, isIn, thirdsOf } from '../geometry';
import type { Grid } from '../grid';
import { removal } from '../phrases';

/** All the places of a digit in `base` lie in `cover`, which has others to lose. */
interface Lock {
  readonly digit: number;
  readonly base: House;
  readonly cover: House;
  readonly cells: readonly number[];
  readonly remove: readonly Candidate[];
}

/** Pointing (from a box along a line), then claiming (from a line into a box). */
export const lockedCandidates: Technique = (grid) => {
  const [lock] = locks(grid);
  if (!lock) return undefined;
  return {
    ...(lock.base.kind === 'box'
      ? { technique: 'Pointing', rating: 2.6 }
      : { technique: 'Claiming', rating: 2.8 }),
    remove: lock.remove,
    prove: () => proofOf(grid, lock, `: ${removal(lock.remove)}.`),
  };
};

/** A lock that at once leaves a hidden single in another house of its base's kind. */
export const directLockedCandidates: Technique = (grid) => {
  for (const lock of locks(grid)) {
    for (const { cell } of lock.remove) {
      const [house] = HOUSES_OF[cell].filter(({ kind }) => kind === lock.base.kind);
      const left = grid.cellsFor(house, lock.digit).filter((each) => !isIn(lock.cover, each));
      if (left.length === 1) return describeDirect(grid, lock, house, left[0]);
    }
  }
  return undefined;
};

function* locks(grid: Grid): Generator<Lock, undefined> {
  for (const base of BOXES_FIRST) {
    for (let rest = grid.missing(base); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const places = grid.places(base, digit);
      const cover = coverOf(base, places);
      if (!cover || countBits(grid.places(cover, digit)) === countBits(places)) continue;
      const cells = grid.cellsFor(base, digit);
      yield { digit, base, cover, cells, remove: grid.seeing(cells, digit) };
    }
  }
}

/** The crossing house that holds all of these places, if there is one. */
function coverOf(base: House, places: number): House | undefined {
  const third = thirdsOf(base).findIndex((mask) => !(places & ~mask));
  if (third < 0) return undefined;
  const [row, column, box] = HOUSES_OF[base.cells[lowestBit(places)]];
  if (base.kind !== 'box') return box;
  return third < 3 ? row : column;
}

function describeDirect(grid: Grid, lock: Lock, house: House, cell: number): Finding {
  const { base, digit, cells } = lock;
  const ending = `. That leaves ${cellName(cell)} as the only place for ${digit} in ${house.name}.`;
  return {
    ...(base.kind === 'box'
      ? { technique: 'Direct Pointing', rating: 1.7 }
      : { technique: 'Direct Claiming', rating: 1.9 }),
    place: [{ cell, digit }],
    prove: () => ({
      ...proofOf(grid, lock, ending),
      cells: [...cells, cell],
      houses: [base, lock.cover, house],
      reliesOn: confinedTo(lock.cover.cells, setOf(digit), [base, house]),
    }),
  };
}

function proofOf(grid: Grid, { digit, base, cover, cells }: Lock, ending: string): Proof {
  return {
    cells,
    houses: [base, cover],
    candidates: grid.candidatesIn(cells, setOf(digit)),
    where: `Look at where ${base.name} meets ${cover.name}.`,
    text:
      `In ${base.name}, every place for ${digit} lies in ${cover.name}, ` +
      `so the rest of that ${cover.kind} cannot hold ${digit}${ending}`,
    reliesOn: confinedTo(cover.cells, setOf(digit), [base]),
  };
}
