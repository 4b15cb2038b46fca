import { setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Position } from '../../model/position';
import { apply, changes, take, type Finding, type Taken } from '../finding';
import { Grid } from '../grid';
import { nextFinding } from '../path';

/** The solution path from the givens, worked out only as far as it is read. */
export class Route {
  private readonly grid: Grid;
  private readonly possible: readonly number[];
  private readonly steps: Taken[] = [];

  constructor(position: Position, solution: Digits) {
    this.grid = Grid.ofGivens(position);
    this.possible = Array.from(solution, setOf);
  }

  *[Symbol.iterator](): Generator<Taken> {
    for (let index = 0; index < this.steps.length || !this.grid.isSolved(); index++) {
      if (index === this.steps.length) {
        const finding = nextFinding(this.grid.copy(), this.possible);
        this.steps.push(take(finding));
        apply(this.grid, finding);
      }
      yield this.steps[index];
    }
  }

  /**
   * Filling a cell can spoil a pattern, such as a unique rectangle, whose removals still hold. If
   * `found` is harder than the whole path so far, this is the path's first step that still changes
   * the grid. Its proof holds, because every step before it has been made.
   */
  easierThan(found: Finding, grid: Grid): Taken | undefined {
    for (const step of this) {
      if (step.finding.rating >= found.rating) return undefined;
      if (changes(grid, step.finding)) return recalled(step, grid);
    }
    return undefined;
  }
}

function recalled({ finding, proof }: Taken, grid: Grid): Taken {
  const filled = proof.cells.filter((cell) => !grid.isEmpty(cell));
  const since = `${grid.words.cells(filled)} ${filled.length > 1 ? 'were' : 'was'} filled`;
  const text = `This was there to see before ${since}, and it still holds. ${proof.text}`;
  return { finding, proof: filled.length > 0 ? { ...proof, text } : proof };
}
