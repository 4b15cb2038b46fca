import { lowestDigit, setOf, type Candidate } from '../../model/bits';
import type { Group, House } from '../../model/rule';
import { confinedTo, type Finding, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';
import type { Overlap } from '../house-tables';
import { cellsOf } from '../step';

/**
 * A digit's places in `base`, where some candidates for it elsewhere see them all, and so can go.
 */
interface Lock {
  readonly digit: number;
  readonly base: House;
  readonly cells: readonly number[];
  readonly remove: readonly Candidate[];
}

/** Pointing (out of a box), then claiming (out of any other house). */
export const lockedCandidates: Technique = (grid) =>
  inSomeLock(grid, (lock) => ({
    technique: isPointing(grid, lock) ? 'Pointing' : 'Claiming',
    rating: isPointing(grid, lock) ? 2.6 : 2.8,
    remove: lock.remove,
    prove: () => proofOf(grid, lock, `: ${grid.words.removal(lock.remove)}.`),
  }));

/** A lock that at once leaves a hidden single in another house of its base's kind. */
export const directLockedCandidates: Technique = (grid) =>
  inSomeLock(grid, (lock) => {
    const victims = lock.remove.map(({ cell }) => cell);
    for (const victim of victims) {
      const house = grid.geometry.housesOf[victim].find(({ kind }) => kind === lock.base.kind);
      if (!house) continue;
      const left = grid.cellsFor(house, lock.digit).filter((cell) => !victims.includes(cell));
      if (left.length === 1) return describeDirect(grid, lock, house, left[0]);
    }
    return undefined;
  });

function inSomeLock(grid: Grid, find: (lock: Lock) => Finding | undefined): Finding | undefined {
  const { houses, overlaps } = grid.tables;
  for (let index = 0; index < houses.length; index++) {
    for (let rest = grid.missingAt(index); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      if (!hasVictim(grid, overlaps[index], grid.placesAt(index, digit), digit)) continue;
      const cells = grid.cellsFor(houses[index], digit);
      const finding = find({
        digit,
        base: houses[index],
        cells,
        remove: grid.seeing(cells, digit),
      });
      if (finding) return finding;
    }
  }
  return undefined;
}

function hasVictim(
  grid: Grid,
  overlaps: readonly Overlap[],
  places: number,
  digit: number,
): boolean {
  for (const { seen, cells } of overlaps) {
    if (places & ~seen) continue;
    for (const cell of cells) if (grid.has(cell, digit)) return true;
  }
  return false;
}

function isPointing({ geometry }: Grid, { base }: Lock): boolean {
  return geometry.boxes.includes(base);
}

/** The one group that holds the places and the victims. With further rules there may be none. */
function coverOf({ geometry }: Grid, { cells, remove }: Lock): Group | undefined {
  const all = [...cells, ...cellsOf(remove)];
  return geometry.groupsOf[cells[0]].find((group) => all.every((at) => group.cells.includes(at)));
}

function describeDirect(grid: Grid, lock: Lock, house: House, cell: number): Finding {
  const { words } = grid;
  const { base, digit, cells, remove } = lock;
  return {
    technique: isPointing(grid, lock) ? 'Direct Pointing' : 'Direct Claiming',
    rating: isPointing(grid, lock) ? 1.7 : 1.9,
    place: [{ cell, digit }],
    prove: () => {
      const ending = `. That leaves ${words.cell(cell)} as the only place for ${words.digit(digit)} in ${house.name}.`;
      const proof = proofOf(grid, lock, ending);
      const harmless = coverOf(grid, lock)?.cells ?? [...cells, ...cellsOf(remove)];
      return {
        ...proof,
        cells: [...cells, cell],
        houses: [...(proof.houses ?? []), house],
        reliesOn: confinedTo(harmless, setOf(digit), [base, house]),
      };
    },
  };
}

function proofOf(grid: Grid, lock: Lock, ending: string): Proof {
  const { base, cells } = lock;
  const digit = grid.words.digit(lock.digit);
  const cover = coverOf(grid, lock);
  const reason = cover
    ? `every place for ${digit} lies in ${cover.name}, so the rest of that ${cover.kind} cannot hold ${digit}`
    : `the digit ${digit} can go only in ${grid.words.cells(cells, 'or')}, so no cell that sees all of those can hold ${digit}`;
  return {
    cells,
    houses: cover ? [base, cover] : [base],
    candidates: grid.candidatesIn(cells, setOf(lock.digit)),
    where: cover ? `Look at where ${base.name} meets ${cover.name}.` : `Look at ${base.name}.`,
    text: `In ${base.name}, ${reason}${ending}`,
    reliesOn: confinedTo(cover?.cells ?? cells, setOf(lock.digit), [base]),
  };
}
