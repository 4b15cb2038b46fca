import { isSolved } from '../../model/conflicts';
import { toLine, type Digits } from '../../model/digits';
import { geometryOf, type Geometry } from '../../model/geometry';
import { MAX_SIZE } from '../../model/shape';
import { isReadable, type Puzzle } from '../../text/puzzle';

/** A grid has to keep more than this share of a puzzle's givens to be an answer to it. */
const MOST = 0.5;

/** The puzzles that were set, by index, and how well a grid fits each. */
export class PuzzleSet {
  private readonly byGivens = new Map<string, number[]>();
  /** By `keyOf` a cell and a digit: the puzzles that have that given. */
  private readonly byGiven = new Map<number, number[]>();
  private readonly givenCounts: number[];
  /** Held here, as a set of killers has more geometries than the shared cache keeps. */
  private readonly geometries: Geometry[] = [];

  constructor(readonly puzzles: readonly Puzzle[]) {
    this.givenCounts = puzzles.map(({ position }) => position.givens.filter(Boolean).length);
    puzzles.forEach((puzzle, index) => {
      if (!isReadable(puzzle)) return;
      const { givens } = puzzle.position;
      // A full grid is its own answer, so it has no echo.
      if (givens.includes(0)) append(this.byGivens, toLine(givens), index);
      givens.forEach((digit, cell) => digit && append(this.byGiven, keyOf(cell, digit), index));
    });
  }

  /** The puzzles of which the grid is a copy. */
  echoedBy(grid: Digits): readonly number[] {
    return (grid.includes(0) && this.byGivens.get(toLine(grid))) || [];
  }

  /** Whether no puzzle can fit the grid better than this one. */
  fitsWholly(index: number, grid: Digits): boolean {
    if (!this.canAnswer(index, grid)) return false;
    if (this.givenCounts[index] === 0) return this.isSolvedBy(index, grid);
    const { givens } = this.puzzles[index].position;
    return givens.every((given, cell) => given === 0 || given === grid[cell]);
  }

  /**
   * The puzzles that keep the largest share of their givens in the grid, if that is most of them.
   * One without givens fits wholly if the grid solves it, and otherwise only if no other fits.
   */
  bestFits(grid: Digits): number[] {
    const kept = new Uint16Array(this.puzzles.length);
    grid.forEach((digit, cell) => {
      for (const index of this.byGiven.get(keyOf(cell, digit)) ?? []) kept[index]++;
    });
    let [best, fits]: [number, number[]] = [MOST, []];
    this.givenCounts.forEach((count, index) => {
      if (count > 0 && kept[index] <= count * MOST) return;
      if (!this.canAnswer(index, grid)) return;
      const share = count > 0 ? kept[index] / count : this.fitsWholly(index, grid) ? 1 : MOST;
      if (share > best) [best, fits] = [share, []];
      if (share === best) fits.push(index);
    });
    return fits;
  }

  hasGivens(index: number): boolean {
    return this.givenCounts[index] > 0;
  }

  private canAnswer(index: number, grid: Digits): boolean {
    const puzzle = this.puzzles.at(index);
    return !!puzzle && isReadable(puzzle) && puzzle.position.givens.length === grid.length;
  }

  private isSolvedBy(index: number, grid: Digits): boolean {
    this.geometries[index] ??= geometryOf(this.puzzles[index].position.rules);
    return isSolved(this.geometries[index], grid);
  }
}

function keyOf(cell: number, digit: number): number {
  return cell * (MAX_SIZE + 1) + digit;
}

function append<Key>(lists: Map<Key, number[]>, key: Key, index: number): void {
  const list = lists.get(key);
  if (list) list.push(index);
  else lists.set(key, [index]);
}
