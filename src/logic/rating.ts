import { countEmpty, type Digits } from '../model/digits';
import { solve } from '../solver/solve';
import { apply } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { CONTRADICTION } from './techniques/contradiction';

export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'] as const;
export type Level = (typeof LEVELS)[number];

/** How hard a puzzle is, on Sudoku Explainer's scale. */
export interface Rating {
  /** The rating of the hardest step. */
  readonly rating: number;
  /** False if the puzzle needs the last resort, and `rating` is only a lower bound. */
  readonly exact: boolean;
  readonly level: Level;
  /** The technique of the hardest step. */
  readonly technique: string;
}

export function levelOf(rating: number): Level {
  if (rating < 1.5) return 'easy';
  if (rating < 2.5) return 'medium';
  return rating < 5 ? 'hard' : 'diabolical';
}

/** Rates a puzzle; `undefined` unless it has exactly one solution and an empty cell. */
export function rate(givens: Digits): Rating | undefined {
  if (countEmpty(givens) === 0 || solve(givens).count !== 1) return undefined;
  const grid = Grid.of(givens);
  let hardest = { rating: 0, technique: '' };
  while (!grid.isSolved()) {
    const finding = climbLadder(grid, true);
    if (!finding) return ratingOf(CONTRADICTION, false);
    if (finding.rating > hardest.rating) hardest = finding;
    apply(grid, finding);
  }
  return ratingOf(hardest, true);
}

function ratingOf(
  { rating, technique }: Pick<Rating, 'rating' | 'technique'>,
  exact: boolean,
): Rating {
  return { rating, exact, level: levelOf(rating), technique };
}

/** As in `4.2`, or `7.5+` for a lower bound. */
export function ratingFigure({ rating, exact }: Rating): string {
  return `${rating.toFixed(1)}${exact ? '' : '+'}`;
}
