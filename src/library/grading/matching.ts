import type { Digits } from '../../model/digits';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { withoutGrid } from '../../text/puzzles/block';
import { claimOf, saysNoSolution } from '../../text/segments/unread';
import { isClaim } from './mark';
import type { PuzzleSet } from './puzzle-set';

/** Takes the grids that a program printed, in order, and finds its answer to each puzzle. */
export class Matching {
  /** By puzzle: the last grid that belongs to it. */
  readonly answers: (Puzzle | undefined)[];
  private readonly echoed = new Set<number>();
  /** The puzzle that the program was last seen working on. */
  private current = 0;

  constructor(private readonly set: PuzzleSet) {
    this.answers = set.puzzles.map(() => undefined);
  }

  /** Returns false for a grid that is neither an echo of a puzzle nor an answer to one. */
  add(printed: Puzzle): boolean {
    if (isClaim(printed)) return this.takeClaim(printed);
    const { givens, grid } = printed.position;
    // A line with a puzzle and its solution is an echo and an answer in one.
    if (printed.stateText) this.takeAsEcho(givens);
    if (isReadable(printed) && this.takeAsEcho(grid)) {
      const claim = printed.fields?.find(({ value }) => saysNoSolution(value));
      if (claim) this.answers[this.current] = withoutGrid([claimOf(claim.span)]);
      return true;
    }
    // Unreadable text counts as an answer only if its digits match some puzzle's givens.
    const fits = this.bestFits(grid).filter((at) => isReadable(printed) || this.set.hasGivens(at));
    if (fits.length === 0) return false;
    this.current = this.byOrder(fits, grid);
    this.answers[this.current] = printed;
    return true;
  }

  /** "No solution" answers the current puzzle or, if that has an answer already, the next. */
  private takeClaim(claim: Puzzle): true {
    const { answers, current, echoed } = this;
    const answer = answers[current];
    const isOpen = !answer || (echoed.has(current) && answer.position.grid.includes(0));
    const index = isOpen ? current : current + 1;
    // A program that echoes its puzzles answers none before its echo.
    const isEarly = !isOpen && (echoed.has(current) || answers[index] !== undefined);
    if (index < answers.length && !isEarly) answers[(this.current = index)] = claim;
    return true;
  }

  private takeAsEcho(grid: Digits): boolean {
    const copies = this.fromCurrent(this.set.echoedBy(grid));
    if (copies.length === 0) return false;
    this.current = copies.find((index) => !this.echoed.has(index)) ?? copies[0];
    this.echoed.add(this.current);
    return true;
  }

  /** Most grids answer the puzzle in hand or the next, which saves comparing them with all. */
  private bestFits(grid: Digits): number[] {
    const near = [this.current, this.current + 1].filter((at) => this.set.fitsWholly(at, grid));
    return near.some((index) => this.isOpen(index)) ? near : this.set.bestFits(grid);
  }

  /**
   * Among equally good fits, picks the next puzzle without an answer, unless the grid is a later
   * stage of the current puzzle's answer.
   */
  private byOrder(fits: readonly number[], grid: Digits): number {
    const inTurn = this.fromCurrent(fits);
    const [first] = inTurn;
    const open = inTurn.find((index) => this.isOpen(index)) ?? first;
    if (first !== this.current) return open;
    // A program that echoes its puzzles answers none before its echo.
    const isEarly = this.echoed.has(first) && !this.echoed.has(open);
    return isEarly || continues(grid, this.answers[first]) ? first : open;
  }

  private isOpen(index: number): boolean {
    const answer = this.answers[index];
    return !answer || isClaim(answer);
  }

  private fromCurrent(indexes: readonly number[]): number[] {
    const start = Math.max(
      0,
      indexes.findIndex((index) => index >= this.current),
    );
    return [...indexes.slice(start), ...indexes.slice(0, start)];
  }
}

/** Whether the grid is a later stage of an unfinished one. */
function continues(grid: Digits, earlier: Puzzle | undefined): boolean {
  const before = earlier?.position.grid ?? [];
  return before.includes(0) && before.every((digit, cell) => digit === 0 || digit === grid[cell]);
}
