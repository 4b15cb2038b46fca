/** What the keys of cell typing mean in a grid's own symbols. */
import { digitWritten, STANDARD_SYMBOLS, symbolsInUse } from '../../model/digits';
import type { Position } from '../../model/position';

export const NAMED_KEYS = [
  'Backspace',
  'Delete',
  'Tab',
  'Shift+Tab',
  'Enter',
  'Up',
  'Down',
  'Left',
  'Right',
  'Home',
  'End',
] as const;
export type NamedKey = (typeof NAMED_KEYS)[number];

const BLANK = /^[0. _*x?·-]$/i;

export function isNamedKey(key: string): key is NamedKey {
  return NAMED_KEYS.some((name) => name === key);
}

/** A named key, or any one character. */
export function isKey(key: unknown): key is string {
  return typeof key === 'string' && (isNamedKey(key) || [...key].length === 1);
}

/** What only stands between cells. Among numbers of two digits, a space is needed for that. */
export function isSeparator(position: Position, key: string): boolean {
  return key === '|' || key === ',' || (key === ' ' && hasLongSymbols(position));
}

/** The digit that one key enters, or 0 for a blank. Among numbers, `A` to `P` are 10 to 25. */
export function digitOfKey(position: Position, key: string): number | undefined {
  const lettered = { ...position, symbols: STANDARD_SYMBOLS };
  return (
    digitWritten(position, key) ??
    (hasLongSymbols(position) ? digitWritten(lettered, key) : undefined) ??
    (BLANK.test(key) ? 0 : undefined)
  );
}

function hasLongSymbols(position: Position): boolean {
  return symbolsInUse(position).some((symbol) => symbol.length > 1);
}
