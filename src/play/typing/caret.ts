/** Where cell typing stands in a grid, and where it moves to. */
import { cellAtCursor, digitGrids, fixedDigit } from '../../language/document/cells';
import { range } from '../../model/shape';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { Point } from '../../text/write/edits';

export interface Caret {
  /** The cell of the played grid that the next key goes to. */
  readonly cell: number;
  /** The cell that was typed last, unless the caret has been moved since. */
  readonly typed?: number;
  /** The cell holds the start of a number, which the next key may continue. */
  readonly isOpen?: boolean;
  /** The last key entered nothing. Backspace takes back only that key, and returns to this caret. */
  readonly beforeStray?: Caret;
  /** After a Backspace: the cell before the one that it cleared, whose row Enter ends. */
  readonly lastKept?: number;
}

/**
 * Undefined where keys type as usual.
 * @param left Where the last key left the caret. It holds for as long as the cursor is there.
 */
export function caretAt(puzzle: Puzzle, cursor: Point, left?: Caret): Caret | undefined {
  if (puzzle.form === 'foreign') return undefined;
  const span = left && playedText(puzzle).spanOf(left.cell);
  if (span?.line === cursor.line && span.start === cursor.character) return left;
  const cell = cellAtCursor(puzzle, cursor)?.cell ?? cellBelowRule(puzzle, cursor.line);
  return cell !== undefined && playedText(puzzle).spanOf(cell) ? { cell } : undefined;
}

/** The cells that keys can change, in reading order. */
export function typeableCells(puzzle: Puzzle): number[] {
  const grid = playedText(puzzle);
  return range(grid.digits.length).filter((cell) => grid.spanOf(cell) && !fixedDigit(puzzle, cell));
}

/** The next or the previous empty cell, going round the grid. */
export function emptyCellFrom(puzzle: Puzzle, from: number, step: 1 | -1): number | undefined {
  const empty = typeableCells(puzzle).filter((cell) => playedText(puzzle).digits[cell] === 0);
  return step > 0
    ? (empty.find((cell) => cell > from) ?? empty.at(0))
    : (empty.findLast((cell) => cell < from) ?? empty.at(-1));
}

/** The first open cell below the row that was being typed, which the caret may have left already. */
export function nextRowFrom(
  puzzle: Puzzle,
  { cell, lastKept = cell, typed = lastKept }: Caret,
): number | undefined {
  const { size } = puzzle.position.rules.shape;
  return typeableCells(puzzle).find((open) => open >= typed - (typed % size) + size);
}

/** The neighbour of a cell on the screen. Undefined at the grid's edge, and in a one-line puzzle. */
export function neighbourOf(
  puzzle: Puzzle,
  cell: number,
  [down, right]: readonly [number, number],
): number | undefined {
  const grid = playedText(puzzle);
  const { size } = puzzle.position.rules.shape;
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  if (grid.dialect === 'line' || ![row, column].every((at) => at >= 0 && at < size))
    return undefined;
  return grid.spanOf(row * size + column) ? row * size + column : undefined;
}

/** On a line between two rows, keys go to the start of the row below, unless it is a comment. */
function cellBelowRule(puzzle: Puzzle, line: number): number | undefined {
  for (const { rows, lines } of digitGrids(puzzle)) {
    const row = rows.findIndex((span) => span.line > line);
    if (row <= 0 || rows[row - 1].line === line) continue;
    const isComment = lines.some((it) => it.line === line && it.commentAt !== undefined);
    return isComment ? undefined : row * puzzle.position.rules.shape.size;
  }
  return undefined;
}
