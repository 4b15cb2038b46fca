/** The rating scale, apart from the techniques, so that showing a rating loads none of them. */

export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'] as const;
export type Level = (typeof LEVELS)[number];

/** How hard a puzzle is. */
export interface Rating {
  /** The hardest step on Sudoku Explainer's scale, which only classic puzzles have. */
  readonly rating: number | null;
  /** False if the puzzle needs the last resort, and `rating` is only a lower bound. */
  readonly exact: boolean;
  readonly level: Level;
  /** The technique of the hardest step. */
  readonly technique: string;
  /** Each technique of the solution, in the order of first use, as far as the last resort. */
  readonly techniques: readonly string[];
}

export function levelOf(rating: number): Level {
  if (rating < 1.5) return 'easy';
  if (rating < 2.5) return 'medium';
  return rating < 5 ? 'hard' : 'diabolical';
}

/** As in `4.2`, or `7.5+` for a lower bound, or `-` for a puzzle that is not classic. */
export function ratingFigure({ rating, exact }: Pick<Rating, 'rating' | 'exact'>): string {
  return rating === null ? '-' : `${rating.toFixed(1)}${exact ? '' : '+'}`;
}

/** As in `4.2 (hard): XY-Wing`, or `hard: X-Wing` for a puzzle that is not classic. */
export function describeRating(rating: Rating): string {
  if (rating.rating === null) return `${rating.level}: ${rating.technique}`;
  return `${ratingFigure(rating)} (${rating.level}): ${rating.technique}`;
}
