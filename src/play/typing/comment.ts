import { cellAtCursor } from '../../language/document/cells';
import { isSamePosition } from '../../model/moves';
import { playedText } from '../../text/puzzle';
import { insertAbove, replaceSpan, type Point, type TextEdit } from '../../text/write/edits';
import { linesOfGrid } from '../../text/write/new-grids';
import { readBack } from '../../text/write/read-back';
import { typeableCells, type Caret } from './caret';
import type { Spot } from './press';

/** `#` at the end of a row begins a comment there, and at its start, on a new line above. */
export function beginComment(
  { lines, puzzle, cursor }: Spot,
  { cell, typed }: Caret,
): { edits: TextEdit[]; caret: Point } | undefined {
  const grid =
    typed === undefined
      ? (cellAtCursor(puzzle, cursor)?.grid ?? playedText(puzzle))
      : playedText(puzzle);
  const { size } = puzzle.position.rules.shape;
  const width = grid.dialect === 'line' ? size * size : size;
  const rowOf = (one: number): number => Math.floor(one / width);
  const ahead = typeableCells(puzzle).find((open) => open > (typed ?? cell));
  // Once a row is typed the caret has moved on, but the typist is still at that row's end.
  const hasEndedRow = typed !== undefined && (ahead === undefined || rowOf(ahead) > rowOf(typed));
  const row = grid.rows.at(rowOf(hasEndedRow ? typed : cell));
  if (!row) return undefined;
  const text = lines.at(row.line);
  const isAtEnd =
    hasEndedRow ||
    (cursor.line === row.line && cursor.character >= row.end && cursor.character > 0);
  if (!isAtEnd && cell % width > 0) return undefined;
  if (isAtEnd && text.slice(row.end).trim() !== '')
    return { edits: [], caret: { line: row.line, character: text.length } };
  const top = row === grid.rows[0] ? linesOfGrid(grid).first : row.line;
  const [edit, caret] =
    isAtEnd && grid.dialect !== 'columns'
      ? [
          replaceSpan({ ...row, start: text.length, end: text.length }, ' #'),
          { line: row.line, character: text.length + 2 },
        ]
      : [insertAbove(top, '#'), { line: top, character: 1 }];
  const result = readBack(lines, puzzle, [edit]);
  const isHarmless =
    result &&
    isSamePosition(result.position, puzzle.position) &&
    result.problems.length <= puzzle.problems.length;
  return isHarmless ? { edits: [edit], caret } : undefined;
}
