/** The board in words, for a screen reader. */
import { type DigitSet, digitsIn } from '../model/bits';
import { colourAt, nameOfColour } from '../model/colours';
import { describeBrokenRules, describePlaces } from '../model/conflict-words';
import type { Conflict } from '../model/conflicts';
import type { Constraint } from '../model/constraint';
import { type Geometry, geometryOf } from '../model/geometry';
import { type ClueMove, type Move, stepsOf } from '../model/moves';
import type { Position } from '../model/position';
import type { Group } from '../model/rule';
import { ruleOf } from '../model/rules';
import { capitalised, countOf, listOf } from '../model/words';

/** With the box go the cell's other groups, such as its cage, and its clues. */
export type Surroundings = 'row' | 'column' | 'box';

/** As in "Row 1, column 3: 4, given, repeated in box 1", or "…: blank, in window 2". */
export function cellLabel(position: Position, cell: number, conflict?: Conflict): string {
  const geometry = geometryOf(position.rules);
  // Which box a cell is in follows from its row and column.
  const drawn = areasOf(geometry, cell).filter(({ kind }) => kind !== 'box');
  const within = drawn.length > 0 ? `, ${describePlaces(drawn)}` : '';
  const clash = conflict ? `, repeated ${describePlaces(conflict.groups)}` : '';
  const clues = cluesOf(geometry, cell).map((clue) => `; ${describeClue(clue, cell)}`);
  const colour = colourAt(position, cell);
  const coloured = colour ? `, coloured ${nameOfColour(colour)}` : '';
  return `${capitalised(placeOf(geometry, cell))}: ${contentOf(position, cell)}${coloured}${clash}${within}${clues.join('')}`;
}

export function readAround(position: Position, cell: number, reading: Surroundings): string {
  const geometry = geometryOf(position.rules);
  const groups =
    reading === 'box'
      ? areasOf(geometry, cell)
      : geometry.housesOf[cell].filter(({ kind }) => kind === reading);
  const clues = reading === 'box' ? cluesOf(geometry, cell) : [];
  const read = [
    ...groups.map((group) => readGroup(position, group)),
    ...clues.map((clue) => readClue(position, clue)),
  ];
  return read.join(' ') || 'This grid has no boxes.';
}

export function describeMove(
  move: Exclude<Move, ClueMove>,
  before: Position,
  after: Position,
): string {
  if (move.kind === 'fillMarks') return 'Candidates filled in.';
  if (move.kind === 'restart') return 'Restarted. Undo brings your entries back.';
  const placeOfAll = (cells: readonly number[]): string =>
    cells.length === 1 ? placeOf(geometryOf(after.rules), cells[0]) : countOf(cells.length, 'cell');
  if ('cell' in move) return describeCellMove(move, after, placeOfAll([move.cell]));
  const steps =
    move.kind === 'several' ? stepsOf(before, move).filter((step) => 'cell' in step) : [];
  if (steps.length > 0)
    return describeCellMove(steps[0], after, placeOfAll(steps.map(({ cell }) => cell)));
  const colour = colourAt(after, move.cells[0]);
  if (colour) return `Coloured ${placeOfAll(move.cells)} ${nameOfColour(colour)}.`;
  return `Colour removed from ${placeOfAll(move.cells.filter((cell) => colourAt(before, cell)))}.`;
}

function describeCellMove(
  move: Extract<Move, { cell: number }>,
  after: Position,
  place: string,
): string {
  if (move.kind === 'clear' || move.digit === 0) return `Cleared ${place}.`;
  const symbol = after.symbols[move.digit];
  if (move.kind !== 'toggleMark') {
    return `${symbol} ${move.kind === 'enter' ? 'entered' : 'given'} in ${place}.`;
  }
  const isSet = digitsIn(after.marks[move.cell]).includes(move.digit);
  return `Mark ${symbol} ${isSet ? 'added to' : 'removed from'} ${place}.`;
}

/** What an undo, a redo or a hint did. A digit matters more than the marks that went with it. */
export function describeChange(before: Position, after: Position): string {
  const { cells } = geometryOf(after.rules);
  const filled = cells.filter((cell) => before.grid[cell] !== after.grid[cell]);
  const marked = cells.filter((cell) => before.marks[cell] !== after.marks[cell]);
  const coloured = cells.filter((cell) => colourAt(before, cell) !== colourAt(after, cell));
  const changed = [filled, marked].find(({ length }) => length > 0) ?? coloured;
  if (changed.length === 1) return `${cellLabel(after, changed[0])}.`;
  if (changed.length === 0) return 'No cell changed.';
  const layer = changed === marked ? 'The marks of ' : 'The colours of ';
  return `${changed === filled ? '' : layer}${countOf(changed.length, 'cell')} changed.`;
}

/** The rules that are broken now, if that is news. */
export function describeClashes(before: Position, after: Position): string | undefined {
  const broken = describeBrokenRules(after);
  if (broken === describeBrokenRules(before)) return undefined;
  return broken || 'No rule is broken now.';
}

export function spell({ symbols }: Position, digits: DigitSet): string {
  return digitsIn(digits)
    .map((digit) => symbols[digit])
    .join(', ');
}

/** As in "Box 2: 5, blank, 3, …. Missing 1 and 7." */
function readGroup({ rules, symbols, grid }: Position, { name, cells }: Group): string {
  const { digits, size } = geometryOf(rules);
  const values = cells.map((cell) => grid[cell]);
  const read = values.map((value) => (value ? symbols[value] : 'blank')).join(', ');
  if (cells.length < size) return `${capitalised(name)}: ${read}.`;
  const missing = digits.filter((digit) => !values.includes(digit)).map((digit) => symbols[digit]);
  const rest = missing.length > 0 ? `Missing ${listOf(missing)}.` : 'Complete.';
  return `${capitalised(name)}: ${read}. ${rest}`;
}

/** As in "The thermometer at r1c1 must rise: r1c1 2, r1c2 blank." */
function readClue({ rules, symbols, grid }: Position, clue: Constraint): string {
  const read = cellsOf(clue).map(
    (cell) => `${geometryOf(rules).cellName(cell)} ${grid[cell] ? symbols[grid[cell]] : 'blank'}`,
  );
  return `${capitalised(clue.name)} ${clue.demand}: ${read.join(', ')}.`;
}

/** What the cell is to a line says more than the line's name. Other clues must say their number. */
function describeClue(clue: Constraint, cell: number): string {
  return (isLine(clue) ? clue.role?.(cell) : undefined) ?? `${clue.name} ${clue.demand}`;
}

/** A rule of the whole grid is heard once, with the rules. A cage is heard as a group. */
function cluesOf({ constraints }: Geometry, cell: number): Constraint[] {
  return constraints.filter(
    (clue) => clue.extra.cells.length > 0 && clue.sum === undefined && cellsOf(clue).includes(cell),
  );
}

/** A line also passes through cells of which it asks nothing, such as a palindrome's middle. */
function cellsOf(clue: Constraint): readonly number[] {
  return isLine(clue) ? clue.extra.cells : clue.cells;
}

function isLine({ extra }: Constraint): boolean {
  const kind = ruleOf(extra).place?.kind;
  return kind === 'path' || kind === 'headed path';
}

function areasOf({ groupsOf }: Geometry, cell: number): Group[] {
  return groupsOf[cell].filter(
    ({ kind, isDistance }) => kind !== 'row' && kind !== 'column' && !isDistance,
  );
}

function placeOf(geometry: Geometry, cell: number): string {
  return `row ${geometry.rowOf(cell) + 1}, column ${geometry.columnOf(cell) + 1}`;
}

function contentOf(position: Position, cell: number): string {
  const { symbols, givens, grid, marks } = position;
  const content = grid[cell] ? symbols[grid[cell]] : 'blank';
  if (givens[cell] && givens[cell] !== grid[cell]) {
    return `${content}, but given as ${symbols[givens[cell]]}`;
  }
  if (grid[cell]) return `${content}, ${givens[cell] ? 'given' : 'entered'}`;
  return marks[cell] ? `blank, marked ${spell(position, marks[cell])}` : 'blank';
}
