import { blankGrid } from '../../model/digits';
import type { Shape } from '../../model/shape';
import type { EncodedPuzzle } from '../formats/encoded';
import { isBlank } from '../lines/tokens';
import type { Problem, Span } from '../problem';
import type { WrittenGrid } from '../puzzle';

/**
 * A grid that is cut into cells, whose texts have no values yet: what `A` or `0` stands for
 * depends on all the grids of a puzzle.
 */
export interface Cut {
  readonly size: number;
  /**
   * Each cell's text, or undefined in a row of the wrong length. Empty if `grid` has its digits.
   */
  readonly texts: readonly (string | undefined)[];
  readonly grid: WrittenGrid;
  /** The boxes that its bars, rules or gaps draw. */
  readonly boxes?: Shape;
  /** All that a link or a killer line holds. */
  readonly encoded?: EncodedPuzzle;
}

export const CLASSIC_SIZE = 9;

/** An empty grid whose cells are not written in the text, as for a killer with only cages. */
export function absentGrid(size: number, rows: readonly Span[]): WrittenGrid {
  return {
    dialect: 'absent',
    digits: blankGrid(size),
    rows,
    lines: rows.map(({ line }) => ({ line, role: 'row' })),
    problems: [],
    foreign: false,
    spanOf: () => undefined,
  };
}

/** Stands for text that should be a grid and cannot be cut into one. */
export function unreadableCut(
  problem: Problem,
  rows: readonly Span[] = [problem.span],
  size: number = CLASSIC_SIZE,
): Cut {
  return spelledCut({ ...absentGrid(size, rows), dialect: 'symbols', problems: [problem] });
}

export function spelledCut(grid: WrittenGrid): Cut {
  return { size: Math.sqrt(grid.digits.length), texts: [], grid };
}

export function hasBlanks({ texts, grid }: Cut): boolean {
  return texts.length > 0 ? texts.some((text) => isBlank(text ?? '')) : grid.digits.includes(0);
}
