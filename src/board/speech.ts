/** The board in words, for a screen reader. */
import { digitsIn } from '../model/bits';
import { describeBrokenRules, describePlaces } from '../model/conflict-words';
import type { Conflict } from '../model/conflicts';
import { CELLS, DIGITS, columnOf, rowOf, type House } from '../model/houses';
import type { Move } from '../model/moves';
import type { Position } from '../model/position';
import { capitalised, countOf, listOf } from '../model/words';

/** As in "Row 1, column 3: 4, given, repeated in box 1". */
export function cellLabel(position: Position, cell: number, conflict?: Conflict): string {
  const clash = conflict ? `, repeated ${describePlaces(conflict.groups)}` : '';
  return `${capitalised(placeOf(cell))}: ${contentOf(position, cell)}${clash}`;
}

/** As in "Box 2: 5, blank, 3, …. Missing 1 and 7." */
export function readHouse({ grid }: Position, house: House): string {
  const values = house.cells.map((cell) => grid[cell]);
  const missing = DIGITS.filter((digit) => !values.includes(digit));
  const rest = missing.length > 0 ? `Missing ${listOf(missing)}.` : 'Complete.';
  const read = values.map((value) => value || 'blank').join(', ');
  return `${capitalised(house.name)}: ${read}. ${rest}`;
}

export function describeMove(move: Move, after: Position): string {
  switch (move.kind) {
    case 'enter':
      return `${move.digit} entered in ${placeOf(move.cell)}.`;
    case 'toggleMark': {
      const isSet = digitsIn(after.marks[move.cell]).includes(move.digit);
      return `Mark ${move.digit} ${isSet ? 'added to' : 'removed from'} ${placeOf(move.cell)}.`;
    }
    case 'clear':
      return `Cleared ${placeOf(move.cell)}.`;
    case 'setGiven':
      return move.digit
        ? `${move.digit} given in ${placeOf(move.cell)}.`
        : `Cleared ${placeOf(move.cell)}.`;
    case 'fillMarks':
      return 'Candidates filled in.';
    case 'restart':
      return 'Restarted. Undo brings your entries back.';
  }
}

/** What an undo, a redo or a hint did. A digit matters more than the marks that went with it. */
export function describeChange(before: Position, after: Position): string {
  const filled = CELLS.filter((cell) => before.grid[cell] !== after.grid[cell]);
  const marked = CELLS.filter((cell) => before.marks[cell] !== after.marks[cell]);
  const changed = filled.length > 0 ? filled : marked;
  if (changed.length === 1) return `${cellLabel(after, changed[0])}.`;
  return changed.length > 0 ? `${countOf(changed.length, 'cell')} changed.` : 'No cell changed.';
}

/** The rules that are broken now, if that is news. */
export function describeClashes(before: Position, after: Position): string | undefined {
  const broken = describeBrokenRules(after);
  if (broken === describeBrokenRules(before)) return undefined;
  return broken || 'No rule is broken now.';
}

function placeOf(cell: number): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

function contentOf({ givens, grid, marks }: Position, cell: number): string {
  const digit = grid[cell];
  if (givens[cell] && givens[cell] !== digit) {
    return `${digit || 'blank'}, but given as ${givens[cell]}`;
  }
  if (digit) return `${digit}, ${givens[cell] ? 'given' : 'entered'}`;
  return marks[cell] ? `blank, marked ${digitsIn(marks[cell]).join(', ')}` : 'blank';
}
