import { candidatesAt, setOf } from './candidates';
import { CELLS, PEERS, cellName } from './houses';
import { NO_MARKS, type Position } from './position';

/** Something that a player or a setter does to a position, as plain data. */
export type Move =
  | { readonly kind: 'enter'; readonly cell: number; readonly digit: number }
  | { readonly kind: 'toggleMark'; readonly cell: number; readonly digit: number }
  | { readonly kind: 'clear'; readonly cell: number }
  /** Changes the puzzle itself; 0 takes the given away. */
  | { readonly kind: 'setGiven'; readonly cell: number; readonly digit: number }
  | { readonly kind: 'fillMarks' }
  | { readonly kind: 'restart' };

/** Why the move cannot be made, if it cannot. */
export function refusalOf({ givens, grid }: Position, move: Move): string | undefined {
  if (!('cell' in move) || move.kind === 'setGiven') return undefined;
  const { cell } = move;
  const restoresGiven = move.kind === 'clear' && grid[cell] !== givens[cell];
  if (givens[cell] && !restoresGiven) {
    return `${cellName(cell)} is given as ${givens[cell]}, and cannot be changed.`;
  }
  if (move.kind === 'toggleMark' && grid[cell]) {
    return `${cellName(cell)} holds ${grid[cell]}. Clear it to add pencil marks.`;
  }
  return undefined;
}

/** The position after the move. A refused move changes nothing. */
export function applyMove(position: Position, move: Move): Position {
  if (refusalOf(position, move)) return position;
  const { givens, grid, marks } = position;
  switch (move.kind) {
    case 'enter':
      return enter(position, move.cell, move.digit);
    case 'toggleMark':
      return { givens, grid, marks: marks.with(move.cell, marks[move.cell] ^ setOf(move.digit)) };
    case 'clear':
      return put(position, move.cell, givens[move.cell]);
    case 'setGiven':
      return setGiven(position, move.cell, move.digit);
    case 'fillMarks':
      return { givens, grid, marks: CELLS.map((at) => (grid[at] ? 0 : candidatesAt(grid, at))) };
    case 'restart':
      return { givens, grid: givens, marks: NO_MARKS };
  }
}

export function isSamePosition(a: Position, b: Position): boolean {
  const layers = ['givens', 'grid', 'marks'] as const;
  return layers.every((layer) => CELLS.every((cell) => a[layer][cell] === b[layer][cell]));
}

function put({ givens, grid, marks }: Position, cell: number, digit: number): Position {
  return { givens, grid: grid.with(cell, digit), marks: marks.with(cell, 0) };
}

function enter(position: Position, cell: number, digit: number): Position {
  const next = put(position, cell, digit);
  const marks = next.marks.map((set, at) => (PEERS[cell].includes(at) ? set & ~setOf(digit) : set));
  return { ...next, marks };
}

/** Taking away a given that is not there leaves the player's entry alone. */
function setGiven(position: Position, cell: number, digit: number): Position {
  const { givens, grid, marks } = position;
  if (givens[cell] === digit) return position;
  return { givens: givens.with(cell, digit), grid: grid.with(cell, digit), marks };
}
