import { digitsIn } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { geometryOf } from '../../model/geometry';
import type { Problem, Span } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { writeCell } from '../../text/write/one-cell';
import { replaceSpan, type Lines, type Point, type TextEdit } from '../../text/write/edits';
import { cellUnder, fixedDigit } from '../document/cells';
import { problemsOf } from '../checking/problems';
import type { SudokuDocument } from '../document/document';
import { linkFixes } from './link-fix';
import { ruleFixes } from './rule-fixes';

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
  const { lines } = document;
  const puzzle = document.puzzleOf(summary);
  const touched = (summary.isTroubled ? problemsOf(puzzle) : []).filter(
    ({ span }) => compare(span, span.end, from) >= 0 && compare(span, span.start, to) <= 0,
  );
  const inside = touched.filter(
    ({ span }) =>
      compare(span, span.start, from) === 0 ||
      (compare(span, span.end, from) > 0 && compare(span, span.start, to) < 0),
  );
  return (inside.length > 0 ? inside : touched)
    .flatMap((problem) => [
      ...fixesFor(lines, puzzle, problem),
      ...ruleFixes(lines, puzzle, problem),
    ])
    .concat(from.line === puzzle.line ? linkFixes(lines, puzzle) : [])
    .flatMap((fix) => {
      const edits = document.fit(fix.edits);
      return edits ? { ...fix, edits } : [];
    });
}

/** Each fix changes the problem's own cell, and none changes a given of a game. */
export function fixesFor(lines: Lines, puzzle: Puzzle, problem: Problem): Fix[] {
  const { cell, code, span } = problem;
  if (puzzle.form === 'foreign' || cell === undefined) return [];
  const { rules, symbols } = puzzle.position;
  const geometry = geometryOf(rules);
  const name = geometry.cellName(cell);
  const { marksText, stateText } = puzzle;
  if (marksText?.problems.includes(problem)) {
    const edits = [replaceSpan(span, marksText.blank ?? '')];
    return [{ title: `Remove this from the marks of ${name}`, problem, edits, preferred: true }];
  }
  const grid = cellUnder(puzzle, { line: span.line, character: span.start })?.grid;
  if (!grid) return [];
  const isMisprint = code === 'bad-cell' || code === 'changed-given';
  const fix = (title: string, digit: number): Fix[] => {
    const edits = writeCell(lines, puzzle, grid, cell, digit);
    return edits ? [{ title, problem, edits, preferred: isMisprint }] : [];
  };
  const given = fixedDigit(puzzle, cell);
  if (given)
    return grid === stateText && isMisprint
      ? fix(`Restore the given ${symbols[given]} in ${name}`, given)
      : [];
  if (code === 'bad-cell') return fix(`Make ${name} blank`, 0);
  return [
    ...fix(`Clear ${name}`, 0),
    ...digitsIn(candidatesAt(geometry, grid.digits, cell)).flatMap((digit) =>
      fix(`Replace ${name} with ${symbols[digit]}`, digit),
    ),
  ];
}

function compare({ line }: Span, character: number, point: Point): number {
  return line - point.line || character - point.character;
}
