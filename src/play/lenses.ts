import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { describeRating, type Rating } from '../logic/scale';
import { hasUncheckedRules } from '../model/rules';
import type { Topic } from './explanation';
import type { PlayCore } from './service';

/** The editor asks for all of a file's lenses at once, and thousands would hang the window. */
const MAX_LENSES = 200;

/**
 * A full grid is an answer, and has no lens. Any other puzzle has one even if it cannot be rated,
 * or its grid would jump with each slip.
 */
export function puzzlesWithLens({ summaries }: SudokuDocument): readonly Summary[] {
  return summaries.slice(0, MAX_LENSES).filter(({ givens }) => givens.includes('.'));
}

/** A lens's words and, if the puzzle is rated, what a click on it explains. */
export async function lensOf(
  { ratings }: PlayCore,
  summary: Summary,
  signal?: AbortSignal,
): Promise<{ title: string; topic?: Topic }> {
  const { start: position, verdict, title } = summary;
  const rating =
    verdict === 'unreadable' ? undefined : await ratings.of(position, { background: true, signal });
  return {
    title: lensTitle(summary, rating),
    topic: rating && { kind: 'solution', position, title },
  };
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
