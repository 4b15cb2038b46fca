import type { SudokuDocument } from '../language/document/document';
import { isSamePosition, type Move, refusalOf } from '../model/moves';
import type { Position } from '../model/position';
import { isReadable } from '../text/puzzle';
import { addClue, faultOfLine, removeClue } from '../text/write/clues';
import type { TextEdit } from '../text/write/edits';
import { writeGivens, writePosition } from '../text/write/position';
import { UnwritableError } from '../text/write/unwritable';
import { playMove } from './mark-memory';

/**
 * The edits that make a move on a document's puzzle. The text may have changed since the board
 * drew the move, so it is judged afresh; an `UnwritableError` says why it cannot be made.
 */
export function editsOfMove(model: SudokuDocument, index: number, move: Move): TextEdit[] {
  const summary = model.summaries.at(index);
  const puzzle = summary && model.puzzleOf(summary);
  if (!puzzle || !isReadable(puzzle) || model.needsCopy(puzzle)) {
    throw new UnwritableError('The text cannot take a move as it stands, so none was made.');
  }
  const { rules } = puzzle.position;
  if (!fitsGrid(puzzle.position, move)) {
    throw new UnwritableError("The grid's size has changed, so the move was not made.");
  }
  const misread = move.kind === 'addClue' ? faultOfLine(move.clue, rules) : undefined;
  const refusal = misread ?? refusalOf(puzzle.position, move);
  if (refusal) throw new UnwritableError(refusal);
  if ('clue' in move)
    return (move.kind === 'addClue' ? addClue : removeClue)(model.lines, puzzle, move.clue);
  const position = playMove(model.lines, puzzle.position, move);
  if (isSamePosition(position, puzzle.position)) return [];
  return move.kind === 'setGiven'
    ? writeGivens(model.lines, puzzle, position.givens, position.grid)
    : writePosition(model.lines, puzzle, position);
}

export function fitsGrid({ rules, grid }: Position, move: Move): boolean {
  const isOffGrid = cellsOf(move).some((cell) => cell >= grid.length);
  return !isOffGrid && !('digit' in move && move.digit > rules.shape.size);
}

function cellsOf(move: Move): readonly number[] {
  if ('clue' in move) return move.clue.cells;
  return 'cells' in move ? move.cells : 'cell' in move ? [move.cell] : [];
}
