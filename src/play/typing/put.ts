import { fixedDigit } from '../../language/document/cells';
import { refusalOf, type Move } from '../../model/moves';
import { isReadable, playedText, type Puzzle } from '../../text/puzzle';
import type { Lines, TextEdit } from '../../text/write/edits';
import { writeCell } from '../../text/write/one-cell';
import { writeGivens, writePosition } from '../../text/write/position';
import { UnwritableError } from '../../text/write/unwritable';
import { playMove } from '../mark-memory';

export interface Change {
  readonly edits: readonly TextEdit[];
  /** Why the key did not do what it says. */
  readonly notice?: string;
}

/** Puts a digit, or with 0 a blank, into the played grid. A given stays, or comes back. */
export function put(lines: Lines, puzzle: Puzzle, cell: number, typed: number): Change {
  const digit = fixedDigit(puzzle, cell) || typed;
  return {
    edits: holds(puzzle, cell, digit) ? [] : write(lines, puzzle, cell, digit),
    notice:
      digit === typed ? undefined : refusalOf(puzzle.position, { kind: 'enter', cell, digit }),
  };
}

/** A cell that cannot be read counts as blank, and yet does not hold a blank. */
export function holds(puzzle: Puzzle, cell: number, digit: number): boolean {
  const { digits, problems } = playedText(puzzle);
  return digits[cell] === digit && !problems.some((problem) => problem.cell === cell);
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
  return writePosition(lines, puzzle, playMove(lines, position, move));
}
