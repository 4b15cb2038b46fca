import { describeRating, type Rating } from '../../logic/scale';
import type { SudokuDocument } from '../document/document';
import type { Summary } from '../document/summary';

/** The editor asks for all of a file's lenses at once, and thousands would hang the window. */
const MAX_LENSES = 200;

/** Even a puzzle that cannot be rated has a lens, or its grid would jump with each slip. */
export function puzzlesWithLens({ summaries }: SudokuDocument): readonly Summary[] {
  return summaries.slice(0, MAX_LENSES);
}

export function lensTitle({ verdict, givens }: Summary, rating: Rating | undefined): string {
  if (rating) return `Rated ${describeRating(rating)}`;
  if (verdict === 'unreadable') return 'Not rated: the grid cannot be read';
  if (!givens.includes('.')) return 'Not rated: every cell is given';
  return 'Not rated: a rating needs exactly one solution';
}
