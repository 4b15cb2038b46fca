import type { Problem, Span } from '../../text/problem';
import type { Point, TextEdit } from '../../text/write/edits';
import { problemsOf } from '../checking/problems';
import type { SudokuDocument } from '../document/document';
import { cellFixes } from './cell-fixes';
import { linkFixes } from './link-fix';
import { ruleFixes } from './rule-fixes';

/** The editor asks at every change of the selection, and each fix is read back before it is offered. */
const MAX_PROBLEMS = 10;

export interface Fix {
  readonly title: string;
  /** A link has a fix without having a problem. */
  readonly problem?: Problem;
  readonly edits: readonly TextEdit[];
  /** There is no other way to mend the problem. */
  readonly preferred: boolean;
}

/** The fixes for the problems in a selection or, if none is, for those that it touches. */
export function fixesIn(document: SudokuDocument, from: Point, to: Point): Fix[] {
  const summary = document.summaryAt(from.line, from.character);
  if (!summary) return [];
  const puzzle = document.puzzleOf(summary);
  const touched = (
    summary.isTroubled ? problemsOf(puzzle, summary.shown(document.settings)) : []
  ).filter(({ span }) => compare(span, span.end, from) >= 0 && compare(span, span.start, to) <= 0);
  const inside = touched.filter(
    ({ span }) =>
      compare(span, span.start, from) === 0 ||
      (compare(span, span.end, from) > 0 && compare(span, span.start, to) < 0),
  );
  const lines = document.textAround(puzzle.line);
  const offered = new Set<string>();
  return (inside.length > 0 ? inside : touched)
    .slice(0, MAX_PROBLEMS)
    .flatMap((problem) => [
      ...cellFixes(lines, puzzle, problem),
      ...ruleFixes(lines, puzzle, problem),
    ])
    .filter(({ title }) => !offered.has(title) && offered.add(title))
    .concat(from.line === puzzle.line ? linkFixes(lines, puzzle) : [])
    .flatMap((fix) => {
      const edits = document.fit(fix.edits);
      return edits ? { ...fix, edits } : [];
    });
}

function compare({ line }: Span, character: number, point: Point): number {
  return line - point.line || character - point.character;
}
