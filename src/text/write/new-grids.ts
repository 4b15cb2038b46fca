/** The grids that a puzzle gains when it is first played. */
import type { Digits } from '../../model/digits';
import { lastLineOf, type LineRange, type Puzzle, type WrittenGrid } from '../puzzle';
import {
  applyEdits,
  insertAbove,
  insertUnder,
  sliceLines,
  type Lines,
  type TextEdit,
} from './edits';
import { gridText } from './layouts';

/** With its frame and column numbers. */
export function linesOfGrid(grid: WrittenGrid): LineRange {
  const { lines, rows } = grid;
  return {
    first: Math.min(lines.at(0)?.line ?? Infinity, rows[0].line),
    last: Math.max(lines.at(-1)?.line ?? 0, lastLineOf(grid)),
  };
}

/** Adds a grid of givens to a killer that was written with cages only. */
export function addGivens(lines: Lines, puzzle: Puzzle, givens: Digits): TextEdit {
  const text = `[Puzzle]\n${gridText(givens, 'ruled', puzzle.position)}`;
  const state = puzzle.stateText?.section;
  return state ? insertAbove(state.line, text) : insertUnder(lines, puzzle.lastLine, text);
}

/** A grid's text after some edits, without its comments or what stands beside a one-line run. */
export function copyOf(lines: Lines, grid: WrittenGrid, edits: readonly TextEdit[]): string {
  const { first, last } = linesOfGrid(grid);
  const original = sliceLines(lines, first, last);
  const copy = applyEdits(original.join('\n'), edits, first).split('\n');
  // Edits change the length of a line only before its comment or the end of its run.
  const upTo = (at: number, end: number): string =>
    copy[at].slice(0, end + copy[at].length - original[at].length);
  if (grid.dialect === 'line' && first === last)
    return upTo(0, grid.rows[0].end).slice(grid.rows[0].start);
  const described = new Map(grid.lines.map((one) => [one.line - first, one]));
  return copy
    .flatMap((text, at) => {
      const { role, commentAt } = described.get(at) ?? {};
      if (role === 'comment') return [];
      return commentAt === undefined ? text : upTo(at, commentAt).trimEnd();
    })
    .join('\n');
}
