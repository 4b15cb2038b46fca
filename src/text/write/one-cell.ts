import { toLine } from '../../model/digits';
import { playedText, type Puzzle, type WrittenGrid } from '../puzzle';
import { readText } from '../reader';
import { writeCells } from './cells';
import { applyEdits, sliceLines, type Lines, type TextEdit } from './edits';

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
  const { firstLine, lastLine, givensText } = puzzle;
  const text = `${sliceLines(lines, firstLine, lastLine).join('\n')}\n`;
  const wanted = toLine(grid.digits.with(cell, digit));
  const readsBack = (edits: readonly TextEdit[]): boolean => {
    const [result] = readText(applyEdits(text, edits, firstLine)) as (Puzzle | undefined)[];
    if (!result || result.problems.length > puzzle.problems.length) return false;
    return toLine((grid === givensText ? result.givensText : playedText(result)).digits) === wanted;
  };
  const spellings = digit ? [String(digit)] : [grid.blank ?? givensText.blank ?? '.', '.'];
  return spellings.map((spelling) => writeCells(grid, new Map([[cell, spelling]]))).find(readsBack);
}
