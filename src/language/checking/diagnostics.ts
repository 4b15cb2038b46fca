import { countOf } from '../../model/words';
import { bySpan, severityOf, type Problem, type Severity } from '../../text/problem';
import { noPuzzle } from '../../text/reader';
import { sliceLines } from '../../text/write/edits';
import type { SudokuDocument } from '../document/document';
import { firstWhere } from '../document/sorted';
import type { Summary } from '../document/summary';
import { problemsOf } from './problems';

/** An editor draws no more than this, the line about the rest included. */
const MAX_DIAGNOSTICS = 500;

const BY_WEIGHT: readonly Severity[] = ['error', 'warning', 'information'];

/** A document's problems so far. Of too many, errors are kept first, and those near the last edit. */
export function diagnose(document: SudokuDocument): Problem[] {
  const { settings } = document;
  const problems = document.isRead ? missingPuzzles(document) : [];
  const totals = { error: 0, warning: 0, information: 0 };
  for (const summary of document.list.troubled) {
    const { error, warning, information } = summary.problemCounts(settings);
    totals.error += error;
    totals.warning += warning;
    totals.information += information;
  }
  const total = problems.length + totals.error + totals.warning + totals.information;
  for (const severity of BY_WEIGHT) {
    const wanted = Math.min(MAX_DIAGNOSTICS, problems.length + totals[severity]);
    if (problems.length >= wanted) continue;
    const collect = (summary: Summary): boolean => {
      if (summary.problemCounts(settings)[severity] === 0) return true;
      const errors = summary.errorCount === 0 ? [] : undefined;
      const all = problemsOf(document.puzzleOf(summary), summary.shown(settings), errors);
      for (const problem of all) if (severityOf(problem) === severity) problems.push(problem);
      return problems.length < wanted;
    };
    // Where all fit, their order does not matter, and the sound puzzles need not be visited.
    if (wanted < MAX_DIAGNOSTICS) [...document.list.troubled].every(collect);
    else fromLastEdit(document, collect);
  }
  const shown = problems.slice(0, total > MAX_DIAGNOSTICS ? MAX_DIAGNOSTICS - 1 : total);
  shown.sort((a, b) => bySpan(a.span, b.span));
  return total > MAX_DIAGNOSTICS ? [...shown, moreProblems(total - shown.length)] : shown;
}

/** Visits the puzzles outwards from the last edit, for as long as `visit` says so. */
function fromLastEdit(document: SudokuDocument, visit: (summary: Summary) => boolean): void {
  const { summaries, lastEditedLine } = document;
  const start = firstWhere(summaries, ({ lastLine }) => lastLine >= lastEditedLine);
  for (let after = start, before = start - 1; after < summaries.length || before >= 0;) {
    if (after < summaries.length && !visit(summaries[after++])) return;
    if (before >= 0 && !visit(summaries[before--])) return;
  }
}

function moreProblems(count: number): Problem {
  const hidden = countOf(count, 'more problem is', 'more problems are');
  return {
    code: 'more-problems',
    message: `${hidden} not shown. The command line's "sudoku check" lists them all.`,
    span: { line: 0, start: 0, end: 0 },
  };
}

/** A text, or an embedded part of one, that holds no puzzle. An empty one is not yet wrong. */
function missingPuzzles(document: SudokuDocument): Problem[] {
  const { lines } = document;
  return (lines.parts ?? [{ first: 0, last: lines.count - 1 }]).flatMap(({ first, last }) => {
    if (document.summariesIn({ first, last }, 1).length > 0) return [];
    if (sliceLines(lines, first, last).every((text) => text.trim() === '')) return [];
    return { ...noPuzzle(0), span: { line: first, start: 0, end: lines.at(first).length } };
  });
}
