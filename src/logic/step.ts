import type { House } from '../model/houses';

/** A digit that may go in a cell. */
export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

/**
 * One link of a chain; each end is a candidate or a group of them. At least one end of a strong
 * link is true, and at most one end of a weak link.
 */
export interface Link {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly strong: boolean;
}

/** One deduction, with what proves it. */
export interface Step {
  /** The name that a player knows it by. */
  readonly technique: string;
  /** On Sudoku Explainer's scale. */
  readonly rating: number;
  readonly place: readonly Candidate[];
  readonly remove: readonly Candidate[];
  /** The cells of the pattern. */
  readonly cells: readonly number[];
  readonly houses: readonly House[];
  /** The candidates that prove the step. */
  readonly candidates: readonly Candidate[];
  readonly links: readonly Link[];
  /** A sentence that says only where to look. */
  readonly where: string;
  /** The reasoning. */
  readonly text: string;
}
