import { digitsIn, type DigitSet } from '../../model/bits';
import type { Digits } from '../../model/digits';
import { CELLS, DIGITS } from '../../model/houses';
import { isSamePosition } from '../../model/moves';
import type { Position } from '../../model/position';
import { classify } from '../lines/classify';
import { commentAt } from '../lines/comments';
import { isCountingRow } from '../grids/labels';
import { isReadable, lastLineOf, type Puzzle, type WrittenGrid } from '../puzzle';
import { readText } from '../reader';
import { writeCells } from './cells';
import { applyEdits, replaceSpan, sliceLines, type Lines, type TextEdit } from './edits';
import { UnwritableError } from './unwritable';

export { UnwritableError };

/** How blanks are written: only where a cell is cleared, or in every empty cell. */
interface BlankStyle {
  readonly text: string;
  readonly everywhere: boolean;
}

/**
 * The edits that make a readable puzzle hold these entries and marks. They change only the cells
 * concerned. A plain grid becomes a game, and [PencilMarks] is added with the first mark.
 */
export function writePosition(lines: Lines, puzzle: Puzzle, { grid, marks }: Position): TextEdit[] {
  const { givensText, stateText, marksText } = puzzle;
  const { last } = extentOf(lines, stateText ?? givensText);
  const end = { line: last, start: lines.at(last).length, end: lines.at(last).length };
  const newMarks = !marksText && marks.some(Boolean) ? `\n[PencilMarks]\n${marksRows(marks)}` : '';
  return verified(lines, puzzle, { ...puzzle.position, grid, marks }, (blank) => {
    const added =
      (stateText ? '' : `\n[State]\n${copyOf(lines, givensText, grid, blank)}`) + newMarks;
    const header = { line: extentOf(lines, givensText).first, start: 0, end: 0 };
    return [
      ...(puzzle.form === 'plain' ? [replaceSpan(header, '[Puzzle]\n')] : []),
      ...(stateText ? writeDigits(stateText, grid, blank) : []),
      ...(added ? [replaceSpan(end, added)] : []),
      ...(marksText ? writeMarks(marksText, marks) : []),
    ];
  });
}

/** The edits that change a readable puzzle's givens, in its state too. They add no section. */
export function writeGivens(lines: Lines, puzzle: Puzzle, givens: Digits): TextEdit[] {
  const { givensText, stateText, position } = puzzle;
  const grid = CELLS.map((cell) =>
    givens[cell] === position.givens[cell] ? position.grid[cell] : givens[cell],
  );
  return verified(lines, puzzle, { ...position, givens, grid }, (blank) => [
    ...writeDigits(givensText, givens, blank),
    ...(stateText ? writeDigits(stateText, grid, blank) : []),
  ]);
}

export { gameText } from './new-text';

/**
 * The grid's own blank can be ambiguous: a last row of hyphens reads as a rule. So the result is
 * read back, and dots are written if it would not be the position that was meant.
 */
function verified(
  lines: Lines,
  puzzle: Puzzle,
  wanted: Position,
  write: (blank: BlankStyle) => TextEdit[],
): TextEdit[] {
  if (puzzle.form === 'foreign' || !isReadable(puzzle))
    throw new UnwritableError('This puzzle cannot be changed in place.');
  const own = puzzle.stateText?.blank ?? puzzle.givensText.blank ?? '.';
  const first = Math.min(puzzle.firstLine, extentOf(lines, puzzle.givensText).first);
  const last = Math.max(
    puzzle.lastLine,
    extentOf(lines, puzzle.stateText ?? puzzle.givensText).last,
  );
  const text = `${sliceLines(lines, first, last).join('\n')}\n`;
  for (const blank of [
    { text: own, everywhere: false },
    { text: '.', everywhere: true },
  ]) {
    const edits = write(blank);
    const result = readText(applyEdits(text, edits, first)).at(0);
    if (result && isReadable(result) && isSamePosition(result.position, wanted)) return edits;
  }
  throw new UnwritableError(
    `The layout of the grid on line ${puzzle.line + 1} cannot hold this change.`,
  );
}

function writeDigits(text: WrittenGrid, digits: Digits, blank: BlankStyle): TextEdit[] {
  const changed = CELLS.filter(
    (cell) => digits[cell] !== text.digits[cell] || (blank.everywhere && digits[cell] === 0),
  );
  const empty = blank.everywhere ? blank.text : (text.blank ?? blank.text);
  return writeCells(
    text,
    new Map(changed.map((cell) => [cell, digits[cell] ? String(digits[cell]) : empty])),
  );
}

function writeMarks(text: WrittenGrid, marks: readonly DigitSet[]): TextEdit[] {
  const changed = CELLS.filter((cell) => marks[cell] !== text.marks?.[cell]);
  return writeCells(
    text,
    new Map(changed.map((cell) => [cell, digitsIn(marks[cell]).join('') || (text.blank ?? '')])),
  );
}

function marksRows(marks: readonly DigitSet[]): string {
  const fields = marks.map((set) => digitsIn(set).join(''));
  return DIGITS.map((row) => fields.slice(row * 9 - 9, row * 9).join(',')).join('\n');
}

/** The lines of a grid, with its frame and column numbers. */
function extentOf(lines: Lines, grid: WrittenGrid): { first: number; last: number } {
  let first = grid.rows[0].line;
  let last = lastLineOf(grid);
  if (grid.dialect === 'line') return { first, last };
  const lineAt = (line: number): ReturnType<typeof classify> =>
    classify({ line, start: 0, text: lines.at(line) });
  if (first > 0 && lineAt(first - 1).kind === 'rule') first--;
  if (first > 0 && isCountingRow(lineAt(first - 1))) first--;
  if (last + 1 < lines.count && lineAt(last + 1).kind === 'rule') last++;
  return { first, last };
}

/** The givens' text with other digits, and without its comments or labels beside a one-line run. */
function copyOf(lines: Lines, givens: WrittenGrid, digits: Digits, blank: BlankStyle): string {
  const { first, last } = extentOf(lines, givens);
  const original = sliceLines(lines, first, last);
  const copy = applyEdits(original.join('\n'), writeDigits(givens, digits, blank), first).split(
    '\n',
  );
  if (givens.dialect === 'line') {
    const [{ start, end }] = givens.rows;
    return copy[0].slice(start, copy[0].length - original[0].length + end);
  }
  return copy
    .filter((text, index) => classify({ line: index, start: 0, text }).kind !== 'comment')
    .map((text) =>
      commentAt(text) === text.length ? text : text.slice(0, commentAt(text)).trimEnd(),
    )
    .join('\n');
}
