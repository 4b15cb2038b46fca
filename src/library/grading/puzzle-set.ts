import { isSolved } from '../../model/breaches';
import { toLine, type Digits } from '../../model/digits';
import { geometryOf, type Geometry } from '../../model/geometry';
import { MAX_SIZE } from '../../model/shape';
import { solve, type Solutions } from '../../solver/solve';
import { isReadable, type Puzzle } from '../../text/puzzle';

/** A grid has to keep more than this share of a puzzle's givens to be an answer to it. */
export const MOST = 0.5;
/** So many givens tell nearly any two puzzles apart. */
const INDEXED_GIVENS = 8;

/** A tree of puzzles by their first givens. A branch is the `keyOf` a cell and a digit. */
interface Branch {
  readonly puzzles: number[];
  next?: Map<number, Branch>;
}

/** The puzzles that were set, by index, and how well a grid fits each. */
export class PuzzleSet {
  private readonly byGivens = new Map<string, number[]>();
  /** By `keyOf` a cell and a digit: the puzzles that have that given. */
  private readonly byGiven = new Map<number, number[]>();
  private readonly tree: Branch = { puzzles: [] };
  private readonly byId = new Map<string | undefined, number[]>();
  private readonly solutions: Solutions[] = [];
  private readonly givenCounts: number[];
  /** Held here, as a set of killers has more geometries than the shared cache keeps. */
  private readonly geometries: Geometry[] = [];

  constructor(readonly puzzles: readonly Puzzle[]) {
    this.givenCounts = puzzles.map(({ position }) => position.givens.filter(Boolean).length);
    puzzles.forEach((puzzle, index) => {
      if (puzzle.record?.id) append(this.byId, puzzle.record.id, index);
      if (!isReadable(puzzle)) return;
      const { givens } = puzzle.position;
      // A full grid is its own answer, so it has no echo.
      if (givens.includes(0)) append(this.byGivens, toLine(givens), index);
      const keys = givens.flatMap((digit, cell) => (digit ? keyOf(cell, digit) : []));
      for (const key of keys) append(this.byGiven, key, index);
      keys.slice(0, INDEXED_GIVENS).reduce(grow, this.tree).puzzles.push(index);
    });
  }

  /** The puzzle with this id. Undefined if several have it. */
  withId(id: string | undefined): number | undefined {
    const found = this.byId.get(id);
    return found?.length === 1 ? found[0] : undefined;
  }

  solutionsOf(index: number): Solutions {
    const puzzle = this.puzzles[index];
    const { rules, givens } = puzzle.position;
    return (this.solutions[index] ??= isReadable(puzzle) ? solve(rules, givens) : { count: null });
  }

  /** How much of a puzzle's givens the grid keeps. */
  shareOf(index: number, grid: Digits): number {
    if (!this.canAnswer(index, grid)) return 0;
    const { givens } = this.puzzles[index].position;
    return (
      givens.filter((given, cell) => given && given === grid[cell]).length /
      (this.givenCounts[index] || 1)
    );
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
   * The puzzles with the largest share of their givens in the grid, if that is more than half. A
   * puzzle without givens is a perfect fit if the grid solves it, and otherwise a last resort.
   */
  bestFits(grid: Digits): number[] {
    const whole = puzzlesUnder(this.tree, grid).filter((index) => this.fitsWholly(index, grid));
    if (whole.length > 0) return whole.sort((a, b) => a - b);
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

function grow(branch: Branch, key: number): Branch {
  const next = (branch.next ??= new Map<number, Branch>()).get(key) ?? { puzzles: [] };
  branch.next.set(key, next);
  return next;
}

/** Those whose first givens the grid keeps. */
function puzzlesUnder({ puzzles, next }: Branch, grid: Digits, found: number[] = []): number[] {
  for (const index of puzzles) found.push(index);
  for (const [key, branch] of next ?? [])
    if (grid[Math.floor(key / (MAX_SIZE + 1))] === key % (MAX_SIZE + 1))
      puzzlesUnder(branch, grid, found);
  return found;
}

function keyOf(cell: number, digit: number): number {
  return cell * (MAX_SIZE + 1) + digit;
}

function append<Key>(lists: Map<Key, number[]>, key: Key, index: number): void {
  const list = lists.get(key);
  if (list) list.push(index);
  else lists.set(key, [index]);
}
