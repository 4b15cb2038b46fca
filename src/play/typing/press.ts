/** What a key does in cell typing. It writes only to the played grid, which may break any rule. */
import { cellAtCursor, fixedDigit } from '../../language/document/cells';
import { digitWritten, startsLongerSymbol, symbolsInUse } from '../../model/digits';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { Lines, Point } from '../../text/write/edits';
import { emptyCellFrom, neighbourOf, nextRowFrom, typeableCells, type Caret } from './caret';
import { beginComment } from './comment';
import { digitOfKey, isNamedKey, isSeparator, type NamedKey } from './keys';
import { holds, put, type Change } from './put';

export interface Keystroke extends Change {
  /** Where the cursor goes: to a cell or, in a comment that the key has begun, to a point. */
  readonly caret: Caret | Point;
}

/** Where a key is pressed. */
export interface Spot {
  readonly lines: Lines;
  readonly puzzle: Puzzle;
  readonly cursor: Point;
}

const ARROWS = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] } as const;

/** Undefined if the key should do what it does in any text. */
export function pressKey(spot: Spot, key: string, caret: Caret): Keystroke | undefined {
  return isNamedKey(key) ? pressNamed(spot, caret, key) : pressCharacter(spot, caret, key);
}

function pressNamed(spot: Spot, caret: Caret, key: NamedKey): Keystroke | undefined {
  const { lines, puzzle, cursor } = spot;
  const { cell, typed } = caret;
  switch (key) {
    case 'Delete':
      return { ...put(lines, puzzle, cell, 0), caret: { cell } };
    case 'Backspace': {
      if (caret.beforeStray) return { edits: [], caret: caret.beforeStray };
      const target = typed ?? cellToClear(puzzle, cell);
      const lastKept = typeableCells(puzzle).findLast((open) => open < target);
      return { ...put(lines, puzzle, target, 0), caret: { cell: target, lastKept } };
    }
    case 'Tab':
    case 'Shift+Tab': {
      const empty = emptyCellFrom(puzzle, cell, key === 'Tab' ? 1 : -1);
      return moveTo(empty) ?? { edits: [], caret, notice: 'No cell is empty.' };
    }
    case 'Enter':
      // At the end of a line it starts a new one, as a list could not grow otherwise.
      if (cursor.character === lines.at(cursor.line).length && typed === undefined)
        return moveTo(nextRowFrom(puzzle, caret));
      return moveTo(nextRowFrom(puzzle, caret)) ?? { edits: [], caret: closed(puzzle, caret) };
    case 'Home':
    case 'End':
      return undefined;
    default:
      if (cellAtCursor(puzzle, cursor)?.grid !== playedText(puzzle)) return undefined;
      return moveTo(neighbourOf(puzzle, cell, ARROWS[key]));
  }
}

function pressCharacter(spot: Spot, caret: Caret, key: string): Keystroke {
  const { position } = spot.puzzle;
  const begun = caret.isOpen ? position.symbols[playedText(spot.puzzle).digits[caret.cell]] : '';
  const joined = begun ? digitWritten(position, begun + key) : undefined;
  if (joined) return enter(spot, caret.cell, joined, false);

  const next = closed(spot.puzzle, caret);
  const stay = (notice: string): Keystroke => ({
    edits: [],
    caret: { ...next, beforeStray: caret },
    notice,
  });
  if (key === '#')
    return beginComment(spot, caret) ?? stay('A comment begins at the start or the end of a row.');
  if (isSeparator(position, key))
    return caret.isOpen
      ? { edits: [], caret: next }
      : stay('The gaps between the cells are written already.');
  const digit = digitOfKey(position, key);
  const alphabet = symbolsInUse(position);
  if (digit === undefined)
    return stay(
      `That key enters nothing. This grid's digits are ${alphabet[0]} to ${alphabet[alphabet.length - 1]}.`,
    );
  if (next.cell === next.typed)
    return stay('That key enters nothing, as the last cell has been typed.');
  const entered = enter(spot, next.cell, digit, startsLongerSymbol(position, key));
  return entered.notice ? { ...entered, caret: { ...entered.caret, beforeStray: caret } } : entered;
}

function enter({ lines, puzzle }: Spot, cell: number, digit: number, mayGrow: boolean): Keystroke {
  const change = put(lines, puzzle, cell, digit);
  if (change.notice) return { ...change, caret: { cell: openCellAfter(puzzle, cell) } };
  const caret = { cell, typed: cell, isOpen: true };
  return { ...change, caret: mayGrow ? caret : closed(puzzle, caret) };
}

/** Ends the number that is being typed, and moves on. */
function closed(puzzle: Puzzle, caret: Caret): Caret {
  return caret.isOpen ? { cell: openCellAfter(puzzle, caret.cell), typed: caret.typed } : caret;
}

/** The last open cell has none after it, so there the caret stays. */
function openCellAfter(puzzle: Puzzle, cell: number): number {
  return typeableCells(puzzle).find((open) => open > cell) ?? cell;
}

/** With nothing to clear at the caret, Backspace steps back. */
function cellToClear(puzzle: Puzzle, cell: number): number {
  if (!holds(puzzle, cell, fixedDigit(puzzle, cell))) return cell;
  return typeableCells(puzzle).findLast((open) => open < cell) ?? cell;
}

function moveTo(cell: number | undefined): Keystroke | undefined {
  return cell === undefined ? undefined : { edits: [], caret: { cell } };
}
