import {
  countBad,
  delimiterOf,
  digitOf,
  fieldsIn,
  isDecimal,
  isEmptyField,
  wordsOf,
  type Token,
} from './symbols';

/** A line with this many cells is a whole puzzle, or a broken one, and not a row. */
export const MIN_RUN = 26;
export const BARE_RUN = /^[\d.]{81}$/;

const MAX_TYPOS = 4;
const NEARLY_WHOLE = 70;
/** No puzzle's fields take more room, and cutting a longer line into fields is slow. */
const MAX_FIELDS_LENGTH = 10_000;

/** The runs of cells on a line, without the ids, ratings and labels around them. */
export function findRuns(body: string, symbols: readonly Token[]): Token[][] {
  const words = wordsOf(symbols);
  const larger = words.filter((word) => isLargerGrid(body, word));
  if (larger.length > 0) return larger;
  const compact = compactRuns(body, words);
  if (compact.length > 0) return compact;
  if (body.length === 81 && /^[1-9 ]+$/.test(body) && words.length > 9) {
    return [
      [...body].map((char, start) => ({
        start,
        end: start + 1,
        digit: Math.max(0, digitOf(char)),
      })),
    ];
  }
  const delimiter = body.length <= MAX_FIELDS_LENGTH ? delimiterOf(body, 60) : undefined;
  const cells = separatedRun(
    body,
    delimiter ? withoutFinalSeparator(body, fieldsIn(body, delimiter)) : words,
  );
  if (cells.length < MIN_RUN || countBad(cells) > MAX_TYPOS) return [];
  return cells.length === 162 ? [cells.slice(0, 81), cells.slice(81)] : [cells];
}

/** A 16x16 or 25x25 grid on one line, which has too many letters to be a run with typos. */
function isLargerGrid(body: string, word: readonly Token[]): boolean {
  return (
    (word.length === 256 || word.length === 625) &&
    word.some(({ start }) => '.0'.includes(body[start]))
  );
}

/** A long word of cells. Shorter ones before the first whole one are ids or hashes. */
function compactRuns(body: string, words: readonly Token[][]): Token[][] {
  const runs = words
    .filter((word) => word.length > 27)
    .map((word) => withoutHyphens(body, withoutKey(body, word)))
    .filter((word) => word.length > 27 && countBad(word) <= Math.min(MAX_TYPOS, word.length / 20))
    .filter((word) => word.length >= NEARLY_WHOLE || word.some(({ digit }) => digit > 0));
  const first = runs.findIndex((run) => run.length >= NEARLY_WHOLE);
  return runs.slice(Math.max(0, first));
}

/** The value of `key=value`, or the text of `<tag>text<`. */
function withoutKey(body: string, word: readonly Token[]): Token[] {
  const start = word.findLastIndex(
    ({ start }, index) => index < word.length - 27 && '=>'.includes(body[start]),
  );
  const end = word.findIndex(
    (symbol, index) => index > start + 27 && '<&'.includes(body[symbol.start]),
  );
  return word.slice(start + 1, end < 0 ? undefined : end);
}

/** Hyphens separate when they cut the word into equal parts that have 81 cells in all. */
function withoutHyphens(body: string, word: Token[]): Token[] {
  const part = [1, 3, 9].find((size) => word.length === 81 + 81 / size - 1);
  if (part === undefined) return word;
  const cells = word.filter((_, index) => index % (part + 1) !== part);
  return word.every(({ start }, index) => (body[start] === '-') === (index % (part + 1) === part))
    ? cells
    : word;
}

/** Where blanks are written out, an empty last field is not one. */
function withoutFinalSeparator(body: string, fields: Token[][]): Token[][] {
  const firstEmpty = fields.findIndex((field) => isEmptyField(body, field));
  return firstEmpty === fields.length - 1 && fields.length % 81 === 1
    ? fields.slice(0, -1)
    : fields;
}

/** Cells in words of one length; words of another length at either end are labels. */
function separatedRun(body: string, words: readonly Token[][]): Token[] {
  const length = words[words.length >> 1]?.length;
  if (![1, 3, 9, 27].includes(length)) return [];
  const inDecimals = words.filter(([first]) => isDecimal(body, first)).length > 3;
  const isRating = (word: readonly Token[]): boolean => !inDecimals && isDecimal(body, word[0]);
  const fits = (word: readonly Token[]): boolean =>
    word.length === length && countBad(word) === 0 && !isRating(word);
  const inner = words.slice(words.findIndex(fits), words.findLastIndex(fits) + 1);
  const cells = inner.flat();
  if (cells.length % 81 === 0) return cells;
  if (inner.filter(fits).length < inner.length * 0.75) return [];
  // A typo or a wrong length in the first or last word must not make that word a label.
  const isCells = (word: readonly Token[]): boolean =>
    countBad(word) <= 1 && Math.abs(word[word.length - 1].end - word[0].start - length) <= 1;
  const wider = words.slice(words.findIndex(isCells), words.findLastIndex(isCells) + 1).flat();
  return wider.length % 81 === 0 && countBad(wider) === 0 ? cells : wider;
}
