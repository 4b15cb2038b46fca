import { countOf } from '../../model/words';
import { bySpan, SEVERITIES, type Problem, type Severity } from '../../text/problem';
import { noPuzzle } from '../../text/reader';
import { sliceLines } from '../../text/write/edits';
import type { SudokuDocument } from '../document/document';
import type { Summary } from '../document/summary';
import { problemsOf } from './problems';

/** An editor draws no more than this, the line about the rest included. */
const MAX_DIAGNOSTICS = 500;

const BY_WEIGHT: readonly Severity[] = ['error', 'warning', 'information'];

/** A document's problems so far. Of too many, errors are kept first, and those near the last edit. */
export function diagnose(document: SudokuDocument): Problem[] {
  const { settings } = document;
  const distance = ({ line }: Summary): number => Math.abs(line - document.lastEditedLine);
  const troubled = [...document.list.troubled].sort((a, b) => distance(a) - distance(b));
  const problems = document.isRead ? missingPuzzles(document) : [];
  let total = problems.length;
  for (const severity of BY_WEIGHT) {
    for (const summary of troubled) {
      const count = summary.countProblems(severity, settings);
      total += count;
      if (count === 0 || problems.length >= MAX_DIAGNOSTICS) continue;
      const all = problemsOf(document.puzzleOf(summary), summary.shown(settings));
      for (const problem of all) if (SEVERITIES[problem.code] === severity) problems.push(problem);
    }
  }
  const shown = problems.slice(0, total > MAX_DIAGNOSTICS ? MAX_DIAGNOSTICS - 1 : total);
  shown.sort((a, b) => bySpan(a.span, b.span));
  return total > MAX_DIAGNOSTICS ? [...shown, moreProblems(total - shown.length)] : shown;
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
