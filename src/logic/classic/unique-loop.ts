import { isSingle, type DigitSet } from '../../model/bits';
import type { House } from '../../model/rule';
import { allOf, cellsHoldOnly, easiest, plusTenths, type Finding } from '../finding';
import type { Grid } from '../grid';
import { describeEscape, escapesBy, type Escape } from './deadly-pattern';

/** For loops of 4, 6, 8, and 10 or more cells. */
const RATINGS = [4.5, 4.6, 4.7, 5.0];

/** A rectangle or longer loop of cells in which two digits could be swapped. */
export function uniqueLoop(grid: Grid): Finding | undefined {
  const findings: Finding[] = [];
  for (const start of grid.geometry.cells.filter((cell) => grid.count(cell) === 2)) {
    const pair = grid.at(start);
    for (const loop of loopsFrom(grid, start)) {
      for (const escape of escapesBy(grid, grid.candidatesIn(loop, ~pair))) {
        findings.push(describe(grid, loop, pair, escape));
      }
    }
  }
  return easiest(findings);
}

/** The loops in which `start` is the first cell with only the two digits. */
function loopsFrom(grid: Grid, start: number): number[][] {
  const pair = grid.at(start);
  const loops: number[][] = [];
  const extend = (path: number[], extraDigits: DigitSet, extraCells: number): void => {
    const open = openHouse(grid, path);
    if (!open) return void loops.push(path);
    for (const cell of open.cells) {
      if ((grid.at(cell) & pair) !== pair || !canJoin(grid, path, cell, open)) continue;
      const extra = grid.at(cell) & ~pair;
      if (!extra && cell < start) continue;
      const cells = extraCells + (extra ? 1 : 0);
      // Extras in more than two cells lead to nothing, unless they are all one digit.
      if (cells <= 2 || isSingle(extraDigits | extra)) {
        extend([...path, cell], extraDigits | extra, cells);
      }
    }
  };
  extend([start], 0, 0);
  return loops.filter((loop) => alternates(grid, loop));
}

function cellsWithin(house: House, path: readonly number[]): number[] {
  return path.filter((cell) => house.cells.includes(cell));
}

/** A house that holds just one cell of the path; in a loop, every house holds none or two. */
function openHouse(grid: Grid, path: readonly number[]): House | undefined {
  for (const cell of path) {
    const open = grid.geometry.housesOf[cell].find(
      (house) => cellsWithin(house, path).length === 1,
    );
    if (open) return open;
  }
  return undefined;
}

function canJoin(grid: Grid, path: readonly number[], cell: number, open: House): boolean {
  if (path.includes(cell)) return false;
  return grid.geometry.housesOf[cell].every(
    (house) => house === open || cellsWithin(house, path).length < 2,
  );
}

/** Whether the two digits can be written into the loop with no house holding one twice. */
function alternates(grid: Grid, loop: readonly number[]): boolean {
  const sides = new Map([[loop[0], true]]);
  for (const [cell, side] of sides) {
    for (const house of grid.geometry.housesOf[cell]) {
      const [partner] = cellsWithin(house, loop).filter((other) => other !== cell);
      if (sides.get(partner) === side) return false;
      sides.set(partner, !side);
    }
  }
  return true;
}

/** A type 3 is rated by its naked set or, if that is smaller, by the hidden set beside it. */
function tenthsForSet({ set }: Escape): number {
  if (!set) return 0;
  return set.naked <= set.hidden ? set.naked - 1 : set.hidden - 2;
}

function describe(grid: Grid, loop: readonly number[], pair: DigitSet, escape: Escape): Finding {
  const { words } = grid;
  const base = RATINGS[Math.min(loop.length / 2 - 2, RATINGS.length - 1)];
  const extras = grid.candidatesIn(loop, ~pair);
  const cells = [...loop, ...(escape.partners ?? [])];
  return {
    technique: `Unique ${loop.length === 4 ? 'Rectangle' : 'Loop'} Type ${escape.type}`,
    rating: plusTenths(base, tenthsForSet(escape)),
    remove: escape.remove,
    prove: () => ({
      cells,
      houses: escape.houses,
      candidates: grid.candidatesIn(cells),
      where: `Look at ${words.cells(loop)}.`,
      text:
        `If ${words.cells(loop)} held only ${words.digits(pair)}, the two digits could be swapped ` +
        `to give a second solution. ${describeEscape(grid, extras, escape)}`,
      reliesOn: allOf(cellsHoldOnly(loop), escape.reliesOn),
    }),
  };
}
