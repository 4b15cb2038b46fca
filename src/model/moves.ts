import { setOf } from './bits';
import { candidatesAt } from './candidates';
import { faultOf, isInSamePlace, nameOfClue, withClue, withoutClue } from './clues';
import { colourAt, hasSameColours, withColours } from './colours';
import { geometryOf } from './geometry';
import { type Position, startOf } from './position';
import type { Extra } from './rule';
import { rulesKey } from './rules';
import { nameOfCell } from './shape';

/** Something that a player or a setter does to a position, as plain data. */
export type Move =
  | { readonly kind: 'enter'; readonly cell: number; readonly digit: number }
  | { readonly kind: 'toggleMark'; readonly cell: number; readonly digit: number }
  | { readonly kind: 'clear'; readonly cell: number }
  /** Changes the puzzle itself; 0 takes the given away. */
  | { readonly kind: 'setGiven'; readonly cell: number; readonly digit: number }
  | ClueMove
  | ColourMove
  | SeveralMove
  | { readonly kind: 'fillMarks' }
  | { readonly kind: 'restart' };

/** Gives the cells a colour, or takes it away if they all have it. 0 takes any away. */
export interface ColourMove {
  readonly kind: 'colour';
  readonly cells: readonly number[];
  readonly colour: number;
}

/** One key for a whole selection. It passes over the cells that cannot take it. */
export interface SeveralMove {
  readonly kind: 'several';
  readonly each: 'enter' | 'toggleMark' | 'clear';
  readonly cells: readonly number[];
  /** 0 to clear. */
  readonly digit: number;
}

/** Changes the puzzle's rules. A rule of the whole grid counts as a clue without cells. */
export type ClueMove =
  | { readonly kind: 'addClue'; readonly clue: Extra }
  | { readonly kind: 'removeClue'; readonly clue: Extra };

/** Why the move cannot be made, if it cannot. */
export function refusalOf(position: Position, move: Move): string | undefined {
  const { rules, symbols, givens, grid } = position;
  if (move.kind === 'several') {
    if (move.each === 'clear' || stepsOf(position, move).length > 0) return undefined;
    return move.each === 'enter'
      ? 'The selected cells are all given, and cannot be changed.'
      : 'The selected cells all hold digits, so none takes a pencil mark.';
  }
  if (move.kind === 'addClue') {
    const rival = rules.extras.find((one) => isInSamePlace(one, move.clue));
    if (rival)
      return `The puzzle already has ${nameOfClue(rival, rules.shape)}. Remove that first.`;
    return faultOf(move.clue, rules);
  }
  if (!('cell' in move) || move.kind === 'setGiven') return undefined;
  const { cell } = move;
  const name = nameOfCell(rules.shape, cell);
  const restoresGiven = move.kind === 'clear' && grid[cell] !== givens[cell];
  if (givens[cell] && !restoresGiven) {
    return `${name} is given as ${symbols[givens[cell]]}, and cannot be changed.`;
  }
  if (move.kind === 'toggleMark' && grid[cell]) {
    return `${name} holds ${symbols[grid[cell]]}. Clear it to add pencil marks.`;
  }
  return undefined;
}

/** The position after the move. A refused move changes nothing. */
export function applyMove(position: Position, move: Move): Position {
  if (refusalOf(position, move)) return position;
  const { rules, symbols, givens, marks } = position;
  switch (move.kind) {
    case 'enter':
      return enter(position, move.cell, move.digit);
    case 'toggleMark':
      return { ...position, marks: marks.with(move.cell, marks[move.cell] ^ setOf(move.digit)) };
    case 'clear':
      return put(position, move.cell, givens[move.cell]);
    case 'setGiven':
      return setGiven(position, move.cell, move.digit);
    case 'addClue':
      return { ...position, rules: withClue(rules, move.clue) };
    case 'removeClue':
      return { ...position, rules: withoutClue(rules, move.clue) };
    case 'colour':
      return colourCells(position, move);
    case 'several':
      return stepsOf(position, move).reduce(applyMove, position);
    case 'fillMarks':
      return fillMarks(position);
    case 'restart':
      return startOf(givens, rules, symbols);
  }
}

/**
 * A mark goes into the cells that lack it, and leaves only when none does. Clearing takes one layer
 * at a time: the entries, else the marks, else the colours.
 */
export function stepsOf(position: Position, { each, cells, digit }: SeveralMove): Move[] {
  const { givens, grid, marks } = position;
  if (each === 'enter')
    return cells.filter((cell) => !givens[cell]).map((cell) => ({ kind: each, cell, digit }));
  const blanks = cells.filter((cell) => !grid[cell]);
  if (each === 'toggleMark') {
    const lacking = blanks.filter((cell) => !(marks[cell] & setOf(digit)));
    return (lacking.length > 0 ? lacking : blanks).map((cell) => ({ kind: each, cell, digit }));
  }
  const entered = cells.filter((cell) => grid[cell] !== givens[cell]);
  const cleared = entered.length > 0 ? entered : blanks.filter((cell) => marks[cell]);
  return cleared.length > 0
    ? cleared.map((cell) => ({ kind: each, cell }))
    : [{ kind: 'colour', cells, colour: 0 }];
}

function colourCells(position: Position, { cells, colour }: ColourMove): Position {
  const colours = position.grid.map((_, cell) => colourAt(position, cell));
  const allHaveIt = cells.every((cell) => colours[cell] === colour);
  for (const cell of cells) colours[cell] = allHaveIt ? 0 : colour;
  return withColours(position, colours);
}

export function isSamePosition(a: Position, b: Position): boolean {
  if (!hasSameColours(a, b)) return false;
  const layers = ['givens', 'grid', 'marks'] as const;
  if (a.rules !== b.rules && rulesKey(a.rules) !== rulesKey(b.rules)) return false;
  return layers.every((layer) => a[layer].every((value, cell) => value === b[layer][cell]));
}

function fillMarks(position: Position): Position {
  const { rules, grid } = position;
  const geometry = geometryOf(rules);
  return {
    ...position,
    marks: grid.map((digit, at) => (digit ? 0 : candidatesAt(geometry, grid, at))),
  };
}

function put(position: Position, cell: number, digit: number): Position {
  const { grid, marks } = position;
  const next = { ...position, grid: grid.with(cell, digit), marks: marks.with(cell, 0) };
  const isTakenBack = grid[cell] !== 0 && grid[cell] !== digit;
  return isTakenBack && keepsCandidates(position) ? giveBack(position, next, cell) : next;
}

/** A player who marks only some digits must not be handed others. */
function keepsCandidates({ rules, grid, marks }: Position): boolean {
  const geometry = geometryOf(rules);
  const empty = geometry.cells.filter((cell) => grid[cell] === 0);
  const isComplete = (cell: number): boolean =>
    marks[cell] !== 0 && (candidatesAt(geometry, grid, cell) & ~marks[cell]) === 0;
  return 2 * empty.filter(isComplete).length > empty.length;
}

/** The digit that has left the cell returns to its peers' marks, and the cell gets its own back. */
function giveBack(before: Position, after: Position, cell: number): Position {
  const geometry = geometryOf(after.rules);
  const marks = [...after.marks];
  for (const peer of geometry.peers[cell]) {
    const isUnmarked = marks[peer] === 0 && candidatesAt(geometry, before.grid, peer) !== 0;
    if (after.grid[peer] || isUnmarked) continue;
    marks[peer] |= setOf(before.grid[cell]) & candidatesAt(geometry, after.grid, peer);
  }
  if (!after.grid[cell]) marks[cell] = candidatesAt(geometry, after.grid, cell);
  return { ...after, marks };
}

function enter(position: Position, cell: number, digit: number): Position {
  const next = put(position, cell, digit);
  const marks = [...next.marks];
  for (const peer of geometryOf(position.rules).peers[cell]) marks[peer] &= ~setOf(digit);
  return { ...next, marks };
}

/** Taking away a given that is not there leaves the player's entry alone. */
function setGiven(position: Position, cell: number, digit: number): Position {
  const { givens, grid } = position;
  if (givens[cell] === digit) return position;
  return { ...position, givens: givens.with(cell, digit), grid: grid.with(cell, digit) };
}
