/** The rating scale, apart from the techniques, so that showing a rating loads none of them. */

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

/** As in `4.2`, or `7.5+` for a lower bound. */
export function ratingFigure({ rating, exact }: Pick<Rating, 'rating' | 'exact'>): string {
  return `${rating.toFixed(1)}${exact ? '' : '+'}`;
}

/** As in `4.2 (hard): XY-Wing`. */
export function describeRating(rating: Rating): string {
  return `${ratingFigure(rating)} (${rating.level}): ${rating.technique}`;
}
