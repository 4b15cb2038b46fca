import { describeRating, type Rating } from '../../logic/scale';
import { hasUncheckedRules } from '../../model/rules';
import type { SudokuDocument } from '../document/document';
import type { Summary } from '../document/summary';

/** The editor asks for all of a file's lenses at once, and thousands would hang the window. */
const MAX_LENSES = 200;

/**
 * A full grid is an answer, and has no lens. Any other puzzle has one even if it cannot be rated,
 * or its grid would jump with each slip.
 */
export function puzzlesWithLens({ summaries }: SudokuDocument): readonly Summary[] {
  return summaries.slice(0, MAX_LENSES).filter(({ givens }) => givens.includes('.'));
}

export function lensTitle(
  { verdict, rules, analysis }: Summary,
  rating: Rating | undefined,
): string {
  if (rating) return `Rated ${describeRating(rating)}`;
  if (verdict === 'unreadable') return 'Not rated: the grid cannot be read';
  if (hasUncheckedRules(rules)) return 'Not rated: a rule is not known';
  const isCutShort = analysis?.solutions === null || analysis?.solutions === 1;
  if (isCutShort) return 'Not rated: the search was cut short';
  return 'Not rated: a rating needs exactly one solution';
}
