import { playedText, type Puzzle, type WrittenGrid } from '../puzzle';
import { writeAligned } from './cells';
import type { Lines, TextEdit } from './edits';
import { isSameGrid, needsContext, readBack } from './read-back';

/**
 * The edit that puts a digit, or with 0 a blank, into one cell and touches nothing else. The
 * puzzle need not be readable. Undefined if its other cells would then be read differently.
 */
export function writeCell(
  lines: Lines,
  puzzle: Puzzle,
  grid: WrittenGrid,
  cell: number,
  digit: number,
): TextEdit[] | undefined {
  if (!grid.spanOf(cell)) return undefined;
  const { symbols } = puzzle.position;
  const wanted = grid.digits.with(cell, digit);
  const readsBack = (edits: readonly TextEdit[]): boolean => {
    const result = readBack(lines, puzzle, edits);
    if (!result || result.problems.length > puzzle.problems.length) return false;
    const written = counterpart(grid, puzzle, result);
    return !!written && isSameGrid(written.digits, result.position.symbols, wanted, symbols);
  };
  // In source code a dot is no value, so a grid without any blank gets a 0 there.
  const blank = grid.blank ?? puzzle.givensText.blank ?? (grid.foreign ? '0' : '.');
  const spellings = digit ? [symbols[digit]] : grid.foreign ? [blank] : [blank, '.'];
  const ways = spellings.map((text) => writeAligned(lines, grid, new Map([[cell, text]])));
  return ways.find(readsBack) ?? (needsContext(lines, puzzle) ? ways[0] : undefined);
}

function counterpart(grid: WrittenGrid, before: Puzzle, after: Puzzle): WrittenGrid | undefined {
  if (grid === before.givensText) return after.givensText;
  return grid === before.solutionText ? after.solutionText : playedText(after);
}
