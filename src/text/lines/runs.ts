/** Finds runs: puzzles that are written on one line. Ids, ratings and labels are left out. */
import { MAX_SIZE } from '../../model/shape';
import {
  countStrange,
  delimiterOf,
  fieldsIn,
  isEmptyField,
  isPlain,
  majority,
  numberOf,
  symbolsIn,
  wordsIn,
  type Token,
} from './tokens';

export const CLASSIC_CELLS = 81;
/** A word that is longer than any row. */
export const MIN_RUN = MAX_SIZE + 1;
/** Fewer cells with gaps between them may be the rows of grids side by side. */
const MIN_SEPARATED_RUN = 50;
/** Longer than a SHA-256 hash, so that no id is taken for a puzzle. */
const NEARLY_WHOLE = 70;
/** Longer than any id or timestamp: after a puzzle, so many digits are a cut solution. */
const MIN_CUT_SOLUTION = 20;
/** The share of strange characters up to which a long word is cells with typos. Hashes have more. */
const TYPOS = 1 / 20;
/** Every large puzzle has at least this share of blanks, and no hash or key does. */
const BLANKS_IN_A_PUZZLE = 1 / 5;

const LONG_WORD = new RegExp(`[^\\s,;:|!"'\`()[\\]{}<>=&/]{${MIN_CUT_SOLUTION},}`, 'g');
/** A comment may touch a whole puzzle. */
const WHOLE_RUN = /^[\d._*xX?·-]{81}(?=[#%])/;

export function findRuns(text: string): Token[][] {
  if (text.length < MIN_RUN) return [];
  const compact = compactRuns(text);
  if (compact.length > 0) return compact;
  if (text.length < MIN_SEPARATED_RUN) return [];
  if (text.length === CLASSIC_CELLS && /^[1-9 ]+$/.test(text) && wordsIn(text).length > 9)
    return [[...text].map((char, start) => ({ start, end: start + 1, text: char }))];
  const cells = separatedRun(text);
  if (cells.length < MIN_SEPARATED_RUN) return [];
  const isPair = cells.length === 2 * CLASSIC_CELLS;
  return isPair ? [cells.slice(0, CLASSIC_CELLS), cells.slice(CLASSIC_CELLS)] : [cells];
}

export function isSquare(count: number): boolean {
  return Number.isInteger(Math.sqrt(count));
}

/** Long words of cells. Shorter ones before the first whole one are ids. */
function compactRuns(text: string): Token[][] {
  const words = [...text.matchAll(LONG_WORD)].map(({ 0: word, index }) =>
    withoutHyphens(
      symbolsIn(text, index, index + (WHOLE_RUN.test(word) ? CLASSIC_CELLS : word.length)),
    ),
  );
  const whole = words.findIndex((word) => word.length >= NEARLY_WHOLE && isRun(word));
  if (whole < 0) return words.filter(isRun);
  // Beside a grid, a word of exactly the same length is a second grid, whatever its characters.
  const isTwin = (word: Token[]): boolean =>
    isSquare(word.length) && word.length === words[whole].length;
  const isCutSolution = (word: Token[]): boolean => countStrange(word) === 0 && hasDigit(word);
  return words.filter(
    (word, at) =>
      at === whole || isTwin(word) || (at > whole && (isRun(word) || isCutSolution(word))),
  );
}

function isRun(word: readonly Token[]): boolean {
  const { length } = word;
  if (length < MIN_RUN) return false;
  if (length >= NEARLY_WHOLE && countStrange(word) === 0 && hasDigit(word)) return true;
  const blanks = word.filter(({ text }) => text === '.' || text === '0').length;
  const strange = word.filter((token) => !isPlain(token));
  if (length >= NEARLY_WHOLE && blanks >= length * BLANKS_IN_A_PUZZLE) return true;
  if (length > CLASSIC_CELLS && isSquare(length) && isLargeAlphabet(strange)) return true;
  if (!hasDigit(word)) return false;
  // One or two strange characters, however often, are a blank or a confusion like O for 0.
  if (strange.length <= length * TYPOS || new Set(strange.map(({ text }) => text)).size <= 2)
    return true;
  return Math.abs(length - CLASSIC_CELLS) <= CLASSIC_CELLS - NEARLY_WHOLE
    ? strange.length * 2 < length
    : false;
}

function hasDigit(word: readonly Token[]): boolean {
  return word.some(({ text }) => numberOf(text));
}

/** Letters of one case, but for a few typos. */
function isLargeAlphabet(strange: readonly Token[]): boolean {
  const others = (letters: RegExp): number =>
    strange.filter(({ text }) => !letters.test(text)).length;
  return strange.length > 0 && Math.min(others(/[a-z]/), others(/[A-Z]/)) <= strange.length / 10;
}

/** Hyphens separate when they cut the word into equal parts that have 81 cells in all. */
function withoutHyphens(word: Token[]): Token[] {
  const part = [1, 3, 9].find((size) => word.length === CLASSIC_CELLS + CLASSIC_CELLS / size - 1);
  if (part === undefined) return word;
  const separates = word.every(({ text }, at) => (text === '-') === (at % (part + 1) === part));
  return separates ? word.filter(({ text }) => text !== '-') : word;
}

/** Cells with gaps between them, or between their rows or boxes. */
function separatedRun(text: string): Token[] {
  const delimiter = delimiterOf(text, MIN_SEPARATED_RUN);
  const parts = delimiter ? withoutFinalSeparator(fieldsIn(text, delimiter)) : wordsIn(text);
  const isOneCell = (part: Token): boolean => part.text.length <= 2 || isPlain(part);
  if (parts.length < MIN_SEPARATED_RUN || !majority(parts.map(isOneCell)))
    return groupedCells(text, parts);
  return countStrange(parts) * 2 < parts.length || isSquare(parts.length)
    ? withoutLabels(parts)
    : [];
}

/** Where blanks are written out, an empty last field is not one. */
function withoutFinalSeparator(fields: Token[]): Token[] {
  const isOnlyEmpty = fields.findIndex(isEmptyField) === fields.length - 1;
  return isOnlyEmpty && !isSquare(fields.length) ? fields.slice(0, -1) : fields;
}

/** A part at either end is a label if hardly any other is written like it. */
function withoutLabels(parts: readonly Token[]): Token[] {
  const style = ({ text }: Token): number => Math.max(1, text.length);
  const styles = new Map<number, number>();
  for (const part of parts) styles.set(style(part), (styles.get(style(part)) ?? 0) + 1);
  const isCell = (part: Token): boolean => (styles.get(style(part)) ?? 0) > parts.length * TYPOS;
  const cells = parts.slice(parts.findIndex(isCell), parts.findLastIndex(isCell) + 1);
  // A mistyped first or last cell must not be dropped as a label. But nor may a rating at the end
  // fill in for a missing cell.
  const ends = [parts[0], parts[parts.length - 1]].filter((part) => !isCell(part));
  const hasTypo = countStrange(ends) > 0 || ends.every(({ text }) => /^\d\d$/.test(text));
  return !isSquare(cells.length) && isSquare(parts.length) && hasTypo ? [...parts] : cells;
}

/** Words of one length, each a row or a part of one. Others at either end are labels. */
function groupedCells(text: string, parts: readonly Token[]): Token[] {
  const length = majority(parts.map((part) => part.text.length));
  if (length === undefined || length < 3 || parts.length < 3 || !/[\d.]/.test(text)) return [];
  const cellsWhere = (fits: (part: Token) => boolean): Token[] => {
    const [first, last] = [parts.find(fits), parts.findLast(fits)];
    return first && last ? symbolsIn(text, first.start, last.end) : [];
  };
  const strangeIn = ({ start, end }: Token): number => countStrange(symbolsIn(text, start, end));
  const cells = cellsWhere((part) => part.text.length === length && strangeIn(part) === 0);
  if (isSquare(cells.length) && cells.length >= CLASSIC_CELLS) return cells;
  if (countStrange(cells) * 2 >= cells.length || cells.length < MIN_RUN) return [];
  const wider = cellsWhere((part) => Math.abs(part.text.length - length) <= 1);
  // An odd word at either end counts as cells only if it looks mistyped. A clean number there is a
  // label, and must not fill in for a missing row.
  return isSquare(wider.length) && countStrange(wider) === 0 ? cells : wider;
}
