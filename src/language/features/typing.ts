import { CELLS } from '../../model/houses';
import { applyMove, refusalOf, type Move } from '../../model/moves';
import { classify } from '../../text/lines/classify';
import { isReadable, playedText, type Puzzle } from '../../text/puzzle';
import { writeCell } from '../../text/write/one-cell';
import type { Lines, Point, TextEdit } from '../../text/write/edits';
import { UnwritableError, writeGivens, writePosition } from '../../text/write/position';
import { cellAtCursor, digitGrids, fixedDigit } from '../document/cells';

/** A digit, 0 for a blank, or a key that clears or moves. */
export type Key = number | 'backspace' | 'delete' | 'next' | 'previous';

export interface Keystroke {
  readonly edits: readonly TextEdit[];
  /** The cell of the played grid that the cursor goes to. */
  readonly cell: number;
  /** Why the key did not do what it says. */
  readonly notice?: string;
}

/** The cell that a key would act on. Undefined where keys type as usual. */
export function typingCell(lines: Lines, puzzle: Puzzle, cursor: Point): number | undefined {
  if (puzzle.form === 'foreign') return undefined;
  const cell = cellAtCursor(puzzle, cursor)?.cell ?? cellBelowRule(lines, puzzle, cursor.line);
  return cell !== undefined && playedText(puzzle).spanOf(cell) ? cell : undefined;
}

/** What a key does at a cell. It writes only to the played grid, which may break any rule. */
export function pressKey(lines: Lines, puzzle: Puzzle, cell: number, key: Key): Keystroke {
  const grid = playedText(puzzle);
  const open = CELLS.filter((other) => grid.spanOf(other) && !fixedDigit(puzzle, other));
  if (key === 'next' || key === 'previous') {
    const empty = open.filter((other) => grid.digits[other] === 0);
    const target =
      key === 'next'
        ? (empty.find((other) => other > cell) ?? empty.at(0))
        : (empty.findLast((other) => other < cell) ?? empty.at(-1));
    return target === undefined
      ? { edits: [], cell, notice: 'No cell is empty.' }
      : { edits: [], cell: target };
  }
  if (key === 'delete') return put(lines, puzzle, cell, 0);
  if (key === 'backspace') {
    // The cursor has moved on from the digit just typed, so with nothing to clear it steps back.
    const clearsHere = grid.digits[cell] !== fixedDigit(puzzle, cell) || isBad(puzzle, cell);
    const target = clearsHere ? cell : (open.findLast((other) => other < cell) ?? cell);
    return put(lines, puzzle, target, 0);
  }
  return { ...put(lines, puzzle, cell, key), cell: open.find((other) => other > cell) ?? cell };
}

/** A given stays, or comes back if it was changed. */
function put(lines: Lines, puzzle: Puzzle, cell: number, typed: number): Keystroke {
  const given = fixedDigit(puzzle, cell);
  const digit = given || typed;
  const isThere = playedText(puzzle).digits[cell] === digit && !isBad(puzzle, cell);
  return {
    edits: isThere ? [] : write(lines, puzzle, cell, digit),
    cell,
    notice:
      digit === typed ? undefined : refusalOf(puzzle.position, { kind: 'enter', cell, digit }),
  };
}

function write(lines: Lines, puzzle: Puzzle, cell: number, digit: number): TextEdit[] {
  const { position, stateText } = puzzle;
  if (!isReadable(puzzle)) {
    const edits = writeCell(lines, puzzle, playedText(puzzle), cell, digit);
    if (edits) return edits;
    throw new UnwritableError(`Mend the grid first: ${puzzle.problems[0].message}`);
  }
  if (!stateText) return writeGivens(lines, puzzle, position.givens.with(cell, digit));
  // As on the board, an entry takes its digit out of the pencil marks around it.
  const move: Move =
    digit === position.givens[cell] ? { kind: 'clear', cell } : { kind: 'enter', cell, digit };
  return writePosition(lines, puzzle, applyMove(position, move));
}

function isBad(puzzle: Puzzle, cell: number): boolean {
  return playedText(puzzle).problems.some((problem) => problem.cell === cell);
}

function cellBelowRule(lines: Lines, puzzle: Puzzle, line: number): number | undefined {
  const row = digitGrids(puzzle)
    .map(({ rows }) => rows.findIndex((span, at) => span.line > line && rows[at - 1]?.line < line))
    .find((index) => index > 0);
  if (row === undefined) return undefined;
  const text = lines.at(line);
  const { kind, body } = classify({ line, start: 0, text });
  return kind !== 'comment' && body === text ? row * 9 : undefined;
}
