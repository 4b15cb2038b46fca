import { analyse } from '../../src/language/checking/analyse';
import { SudokuDocument } from '../../src/language/document/document';
import { toLine } from '../../src/model/digits';
import type { Puzzle } from '../../src/text/puzzle';
import { linesOf } from '../../src/text/write/edits';

/** Everything about a puzzle that can be compared, its cells' places included. */
export function snapshot({ givensText, stateText, marksText, ...puzzle }: Puzzle) {
  const spans = [givensText, stateText, marksText].map(
    (grid) => grid && [0, 40, 80].map((cell) => grid.spanOf(cell)),
  );
  return { ...puzzle, position: { ...puzzle.position, grid: toLine(puzzle.position.grid) }, spans };
}

export function documentOf(text: string) {
  const document = new SudokuDocument(linesOf(text));
  document.read();
  return document;
}

/** A document whose lines can be replaced, as an editor would. */
export function editable(text: string) {
  const lines = text.split('\n');
  const reads: number[] = [];
  const document = new SudokuDocument({
    get count() {
      return lines.length;
    },
    at: (line) => (reads.push(line), lines[line]),
  });
  document.read();
  const replace = (first: number, last: number, replacement: string[]) => {
    lines.splice(first, last - first + 1, ...replacement);
    document.edit({ first, last, count: replacement.length });
  };
  return { document, lines, reads, replace };
}

/** Does what the worker does for an editor. */
export function searched(document: SudokuDocument) {
  for (const summary of document.list.unsearched) {
    document.list.record(summary, analyse(document.puzzleOf(summary).position));
  }
  return document;
}
