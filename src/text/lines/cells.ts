/** Whether a line, or a part of it, looks like a row of some grid. */
import { MIN_SIZE } from '../../model/shape';
import { Line } from './line';
import { slice } from './source';
import { ANY_BAR, countStrange, isPlain, symbolsIn, type Token } from './tokens';

const STROKE = /[-=+~*_#—–\u2500-\u2501\u2504-\u2505\u250c-\u2550\u2552-\u257f]/g;
/** Letters that are not a row's `x`s or `null`s. */
const WORD = /(?![xX]{3}|null|ull|None|one\b|NaN|nan)\p{L}{3}/u;
const CELL_NAME = /r\d+c\d/i;
/** `C | _ _ _ …` would pass for a rule, and `C |   |   |` for text. */
const LABELLED_EMPTY_ROW = /^\s*[A-Za-z] *[|│:](?:[\s|│]*|(?:[\s|│]*[_*]){9}[\s|│]*|(?: -){9}\s*)$/;
/** A cell's candidates with the marks that forums put on them: `*89`, `a246`, `26#`, `4-58`. */
const CANDIDATES = /^[^\d\s.,;"]{0,3}[1-9](?:[^\d\s.,;"]{0,2}[1-9]){0,8}[^\d\s.,;"]{0,3}$/;
const ASCENDING = /^1?2?3?4?5?6?7?8?9?$/;
/** Nine words with more digits than this are a solved grid on one line, unless they ascend. */
const MAX_UNORDERED_CANDIDATES = 70;

/** Mostly strokes and no digit. Hyphens between a row's dots only separate them. */
export function looksLikeRule({ text, symbols }: Line): boolean {
  if (/\d/.test(text) || LABELLED_EMPTY_ROW.test(text)) return false;
  const strokes = text.match(STROKE)?.length ?? 0;
  const dots = symbols.length - strokes;
  const isHyphenated = dots > strokes;
  const hasLetters = /\p{L}.*\p{L}/u.test(text);
  return strokes * 2 >= symbols.length && !isHyphenated && !hasLetters;
}

/** Allows a few typos in a row. One with more is recognised later, from the rows around it. */
export function looksLikeCells({ text, symbols, widths }: Line): boolean {
  const strange = symbols.filter((symbol) => !isPlain(symbol));
  if (strange.length === 0 || LABELLED_EMPTY_ROW.test(text) || isCandidateRow(text)) return true;
  if (CELL_NAME.test(text)) return false;
  const plain = symbols.length - strange.length;
  if (!WORD.test(text) && plain > strange.length) return true;
  const isApart = widths.words === symbols.length;
  if (isApart && (symbols.length > 1 || ANY_BAR.test(text) || /^\s/.test(text))) return true;
  // If there are only one or two odd characters, they are an unusual blank, such as `o` or `NA`.
  const kinds = new Set(strange.map((symbol) => symbol.text)).size;
  if (kinds <= 2 && symbols.length >= 9 && !/\p{Ll}{2}\s+\d+\s*$/u.test(text)) return true;
  return isRowOfLetters(symbols, strange, widths.words);
}

/** Letters of one case in words of one length, with blanks among them or hardly a repeat. */
function isRowOfLetters(all: readonly Token[], strange: readonly Token[], words: number): boolean {
  const letters = strange.map(({ text }) => text).join('');
  if (all.length < MIN_SIZE || all.length % words !== 0) return false;
  if (!/^(?:[a-y]+|[A-Y]+)$/.test(letters)) return false;
  if ([...letters].some((letter) => parseInt(letter, 36) - 9 > all.length)) return false;
  // One dot may end a sentence, or stand in a file's name.
  const dots = all.filter(({ text }) => text === '.').length;
  if (dots > 1) return true;
  const repeats = letters.length - new Set(letters).size;
  return repeats <= 1 && (all.length > 9 || letters.length + dots === all.length);
}

/** The words of a row of candidates, which only spaces and bars separate. */
export function candidateWords(text: string): Token[] {
  return [...text.matchAll(/[^\s|!:│┃║]+/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    text: word,
  }));
}

export function isCandidates(word: string): boolean {
  return CANDIDATES.test(word);
}

/** Nine words of digits, of which some have several or a mark. */
export function isCandidateRow(text: string): boolean {
  if (!/[1-9][^\s|,;]|[^\s|,;][1-9]/.test(text) || /[0.,]/.test(text)) return false;
  const words = candidateWords(text).map((word) => word.text);
  if (words.length !== 9 || !words.every(isCandidates)) return false;
  const digits = words.map((word) => word.replace(/\D/g, ''));
  // Nine rows with stars or hyphens for blanks are a puzzle on one line.
  if (words.filter((word, at) => word.length === 9 && word !== digits[at]).length > 4) return false;
  return (
    digits.join('').length < MAX_UNORDERED_CANDIDATES || digits.every((set) => ASCENDING.test(set))
  );
}

/** Limits that keep the search for a prompt fast. Real prompts and rows are shorter. */
const MAX_PROMPT_WORDS = 12;
const MAX_PROMPTED_ROW = 300;
const LABELLED_COUNT =
  /\b(?:nodes|steps|backtracks|guesses|calls|iterations|attempts|count|time|elapsed|seed|visited)\b[\p{L} ()]{0,20}[:= ]+\d+\s*\p{L}*\.?$/iu;
const PROMPT_END = /(?:\p{L}{3}\S*\s|\bis\s|[:>$=\]]\s|\p{L}{2}[:>=])/gu;
const REMARK_START = /\s(?:[([<]|[-=]+>)?[^\s\d|]*\p{L}{3}|\s[([].*\p{L}|\s<[-=]|<\/?\p{L}/u;

/** The cells of a line that also has a prompt, a log's prefix or a remark. */
export function coreOf({ body, text, symbols }: Line): Line | undefined {
  if (text.length > MAX_PROMPTED_ROW || LABELLED_COUNT.test(text)) return undefined;
  if (countStrange(symbols) === 0 && !/\d:\d\d/.test(text)) return undefined;
  const ends = [...text.matchAll(PROMPT_END)].map(({ 0: end, index }) => index + end.length);
  const time = /\d\d:\d\d:\d\d\S*\s/.exec(text);
  const starts = time ? [time.index + time[0].length, ...ends] : [0, ...ends];
  for (const start of starts.filter((at) => at >= starts[0]).slice(0, MAX_PROMPT_WORDS)) {
    const rest = text.slice(start);
    const remark = rest.search(REMARK_START);
    const part = remark < 0 ? rest : rest.slice(0, remark);
    if (part.length === text.length || /^\s*\S+:\s/.test(part)) continue;
    const cells = symbolsIn(part);
    if (cells.length >= MIN_SIZE && countStrange(cells) === 0)
      return new Line('cells', slice(body, start, start + part.length));
  }
  return undefined;
}
