/** What the texts of a puzzle's cells stand for. */
import { STANDARD_SYMBOLS, type Symbols } from '../../model/digits';
import { MAX_SIZE, range } from '../../model/shape';
import { isBlank, numberOf } from '../lines/tokens';

export interface Alphabet {
  readonly symbols: Symbols;
  /** From 1 to the grid's size, or undefined for a blank or a bad cell. */
  valueOf(text: string): number | undefined;
}

const HEX_SIZE = 16;
/** Up to this share of odd cells are typos. More mean that the grid uses another alphabet. */
const TYPOS = 1 / 10;

const isLetter = (text: string): boolean => /^[a-y]$/i.test(text);
/** From 1 for `A`. */
const placeOf = (letter: string): number => parseInt(letter, 36) - 9;

/**
 * @param grids The cells of the givens, and then of the puzzle's other grids.
 * @param prefersNumbers For a grid that shows no digit above 9: there is room for two characters.
 */
export function alphabetOf(
  size: number,
  grids: readonly (readonly (string | undefined)[])[],
  prefersNumbers: boolean = false,
): Alphabet {
  if (size <= 9 && !grids[0].some((text) => text && text.charCodeAt(0) > 64 && !isBlank(text)))
    return alphabetFrom(size, STANDARD_SYMBOLS);
  const texts = grids.flat().filter((text) => text !== undefined);
  // An X is a blank unless the letters reach it and something else is the blank.
  const hasX = size >= placeOf('X') && texts.filter((text) => /^x$/i.test(text)).length <= size;
  const letters = texts.filter((text) => isLetter(text) && (hasX || !isBlank(text)));
  const numbers = texts.filter((text) => numberOf(text));
  const isLower = letters.filter((letter) => letter >= 'a').length * 2 > letters.length;
  const cased = (symbols: Symbols): Symbols =>
    isLower ? symbols.map((symbol) => symbol.toLowerCase()) : symbols;
  if (isLettersAlone(size, letters, numbers.length))
    return alphabetFrom(size, cased(spelled((digit) => (digit + 9).toString(36).toUpperCase())));
  if (size <= 9) return alphabetFrom(size, STANDARD_SYMBOLS);
  const first = startsAtZero(size, texts, grids[0]) ? 0 : 1;
  const long = numbers.filter((text) => text.length > 1);
  if (long.length > letters.length || (letters.length === 0 && prefersNumbers)) {
    const width = texts.some((text) => /^0\d$/.test(text)) ? 2 : 1;
    const symbols = spelled((digit) => String(digit - 1 + first).padStart(width, '0'));
    return alphabetFrom(size, symbols);
  }
  const symbols = first ? STANDARD_SYMBOLS : ['.', '0', ...STANDARD_SYMBOLS.slice(1, HEX_SIZE)];
  return alphabetFrom(size, cased(symbols));
}

function isLettersAlone(size: number, letters: readonly string[], numbers: number): boolean {
  const fitting = letters.filter((letter) => placeOf(letter) <= size);
  if (numbers > fitting.length * TYPOS || new Set(fitting).size < 2) return false;
  return fitting.length >= size || (size > 9 && fitting.some((one) => placeOf(one) + 9 > size));
}

/**
 * Whether the digits run from 0, as in hexadecimal. That needs a 16x16 with no G or 16, in which
 * some other character is the blank or there are no blanks.
 */
function startsAtZero(
  size: number,
  texts: readonly string[],
  givens: readonly (string | undefined)[],
): boolean {
  if (size !== HEX_SIZE || texts.some((text) => /^(?:g|16)$/i.test(text))) return false;
  const isZero = (text: string | undefined): boolean => text === '0' || text === '00';
  const blanks = givens.filter((text) => text !== undefined && (isBlank(text) || text === '-1'));
  const zeros = blanks.filter(isZero).length;
  if (zeros === blanks.length) return zeros === HEX_SIZE;
  return zeros < blanks.length - zeros || zeros <= HEX_SIZE ? texts.some(isZero) : false;
}

function spelled(spell: (digit: number) => string): Symbols {
  return ['.', ...range(MAX_SIZE).map((index) => spell(index + 1))];
}

const standardAlphabets = new Map<number, Alphabet>();

export function alphabetFrom(size: number, symbols: Symbols): Alphabet {
  const known = symbols === STANDARD_SYMBOLS ? standardAlphabets.get(size) : undefined;
  if (known) return known;
  const values = new Map<string | number, number>();
  symbols.slice(1, size + 1).forEach((symbol, index) => {
    for (const key of [symbol.toLowerCase(), symbol.toUpperCase(), numberOf(symbol) ?? symbol])
      values.set(key, index + 1);
  });
  const byCode = range(128).map(
    (code) =>
      values.get(String.fromCharCode(code)) ??
      values.get(code >= 48 && code <= 57 ? code - 48 : ''),
  );
  const alphabet: Alphabet = {
    symbols,
    valueOf: (text) =>
      text.length === 1 ? byCode[text.charCodeAt(0)] : values.get(numberOf(text) ?? ''),
  };
  if (symbols === STANDARD_SYMBOLS) standardAlphabets.set(size, alphabet);
  return alphabet;
}

/** Whether some alphabet of this size has the text as a digit or a blank. */
export function couldBeCell(text: string, size: number): boolean {
  const number = numberOf(text);
  if (number !== undefined) return number <= size;
  return isBlank(text) || (size > 9 && isLetter(text) && placeOf(text) <= size);
}

/** A digit that only a grid larger than 9x9 has. */
export function isLargeDigit(text: string): boolean {
  return (numberOf(text) ?? 0) > 9 || (isLetter(text) && !isBlank(text));
}
