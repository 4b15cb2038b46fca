import { countOf } from '../../model/words';
import { bySpan, SEVERITIES, type Problem, type Severity } from '../../text/problem';
import { noPuzzle } from '../../text/reader';
import type { SudokuDocument } from '../document/document';
import { findErrors } from './errors';
import { givensFindings, mistakeFindings } from './findings';
import type { Summary } from '../document/summary';

/** An editor draws no more than this, the line about the rest included. */
const MAX_DIAGNOSTICS = 500;

const BY_WEIGHT: readonly Severity[] = ['error', 'warning', 'information'];

export interface Diagnostics {
  readonly problems: readonly Problem[];
  /** Says how many problems were left out, if any were. */
  readonly more?: string;
}

/** A document's problems so far: errors first, and of each kind those nearest the last edit. */
export function diagnose(document: SudokuDocument, withSolutions: boolean): Diagnostics {
  const { summaries } = document;
  if (summaries.length === 0) return { problems: document.isRead ? missingPuzzle(document) : [] };
  const distance = ({ line }: Summary): number => Math.abs(line - document.lastEditedLine);
  const troubled = [...document.list.troubled].sort((a, b) => distance(a) - distance(b));
  const problems: Problem[] = [];
  let total = 0;
  for (const severity of BY_WEIGHT) {
    for (const summary of troubled) {
      const count = countProblems(summary, severity, withSolutions);
      total += count;
      if (count === 0 || problems.length >= MAX_DIAGNOSTICS) continue;
      problems.push(
        ...problemsOf(document, summary, withSolutions).filter(
          ({ code }) => SEVERITIES[code] === severity,
        ),
      );
    }
  }
  const shown = problems.slice(0, total > MAX_DIAGNOSTICS ? MAX_DIAGNOSTICS - 1 : total);
  const hidden = countOf(total - shown.length, 'more problem is', 'more problems are');
  return {
    problems: shown.sort((a, b) => bySpan(a.span, b.span)),
    more:
      total > MAX_DIAGNOSTICS
        ? `${hidden} not shown. The command line's "sudoku check" lists them all.`
        : undefined,
  };
}

/** One cause gets one message: a grid with an error gets no finding of the solver on top. */
function problemsOf(document: SudokuDocument, summary: Summary, withSolutions: boolean): Problem[] {
  const puzzle = document.puzzleOf(summary);
  const { errorCount, givensAnalysis, revealedMistakes } = summary;
  if (errorCount > 0) return findErrors(puzzle);
  return [
    ...(withSolutions && givensAnalysis ? givensFindings(puzzle, givensAnalysis) : []),
    ...(revealedMistakes ? mistakeFindings(puzzle, revealedMistakes) : []),
  ];
}

/** How many of `problemsOf` have a severity, known without reading the puzzle again. */
function countProblems(summary: Summary, severity: Severity, withSolutions: boolean): number {
  if (summary.errorCount > 0 || severity === 'error')
    return severity === 'error' ? summary.errorCount : 0;
  const solutions = withSolutions ? summary.givensAnalysis?.solutions : undefined;
  if (severity === 'information') return Number(solutions === 2);
  return Number(solutions === 0) + (summary.revealedMistakes?.cells.length ?? 0);
}

/** An empty document is not yet wrong. */
function missingPuzzle({ lines }: SudokuDocument): Problem[] {
  for (let line = 0; line < lines.count; line++) {
    if (lines.at(line).trim() !== '') return [noPuzzle(lines.at(0).length)];
  }
  return [];
}
