import { isComment, withoutComment } from './comments';
import { blankOut, leadingLabel } from './labels';
import { MAX_LINE_LENGTH, type Line, type LineKind, type Source } from './line';
import { BARE_RUN, findRuns, MIN_RUN } from './runs';
import { BAD, countBad, delimiterOf, fieldsIn, symbolsIn, wordsOf, type Token } from './symbols';

const SECTION = /^\[[A-Za-z][\w -]{1,40}\]$/;
const MOVE = /^(?:I\d{3}|E\d{5,13})$/;
const DATE =
  /^(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ T][\d:.]{4,12}Z?)?$/;
const STROKE = /[-=+~*_—–\u2500-\u2501\u2504-\u2505\u250c-\u2550\u2552-\u257f]/g;
const WORD = /(?![xX]{2})\p{L}{2}/u;
const NO_SYMBOLS: readonly Token[] = [];

export const WIDE_SIDES = [12, 16, 25];

export function lineOf(source: Source, kind: LineKind, body: string = source.text): Line {
  const { line, start, text, literal } = source;
  return { line, start, text, literal, kind, body, symbols: NO_SYMBOLS, full: false };
}

/** Says what a line is by itself. Later stages settle what only its neighbours can tell. */
export function classify(source: Source): Line {
  const { text } = source;
  if (text.length > MAX_LINE_LENGTH) return lineOf({ ...source, text: '' }, 'oversized');
  if (BARE_RUN.test(text)) return lineOf(source, 'run');
  if (isComment(text)) return lineOf(source, 'comment');
  if (text.includes('<game') && /<game\s/.test(text)) return lineOf(source, 'game-element');
  const body = withoutComment(text);
  const trimmed = body.trim();
  if (SECTION.test(trimmed)) return lineOf(source, 'section', body);
  if (MOVE.test(trimmed)) return lineOf(source, 'move', body);
  if (DATE.test(trimmed)) return lineOf(source, 'prose', body);
  return classifyBySymbols(source, body);
}

function classifyBySymbols(source: Source, body: string): Line {
  const symbols = symbolsIn(body);
  const as = (kind: LineKind): Line => lineOf(source, kind, body);
  if (symbols.length === 0) return as(kindWithoutSymbols(body));
  if (isLabelledEmptyRow(body, symbols)) return { ...as('row'), symbols, full: true };
  if (isRule(body, symbols)) return { ...as('rule'), symbols, fill: fillOf(body, symbols) };
  if (isCandidateRow(body, symbols)) return { ...as('row'), symbols, full: true };
  if (isWideRow(body, symbols)) return { ...as('row'), symbols };
  if (body.length >= MIN_RUN && findRuns(body, symbols).length > 0) return as('run');
  if (!looksLikeCells(body, symbols)) return as('prose');
  return { ...as('row'), symbols, full: isFull(body, symbols) };
}

function kindWithoutSymbols(body: string): LineKind {
  if (delimiterOf(body, 8)) return 'hollow';
  if (body.trim() === '') return 'empty';
  return /[|!│┃║]/.test(body) ? 'hollow' : 'rule';
}

/** `C | _ _ _ …` would pass for a rule, and `C |   |   |` for prose. */
function isLabelledEmptyRow(body: string, symbols: readonly Token[]): boolean {
  if (symbols[0].digit !== BAD || symbols.length > 10 || !leadingLabel(body)) return false;
  return symbols.length === 1
    ? kindWithoutSymbols(body) === 'hollow'
    : !!fillOf(body, symbols.slice(1));
}

/** Mostly strokes and no digit. Hyphens between nine dots only separate them. */
function isRule(body: string, symbols: readonly Token[]): boolean {
  if (/\d/.test(body)) return false;
  const strokes = body.match(STROKE)?.length ?? 0;
  const hyphenated = symbols.length - strokes === 9 && strokes < 9;
  return strokes * 2 >= symbols.length && !hyphenated && !WORD.test(body);
}

function fillOf(body: string, symbols: readonly Token[]): string | undefined {
  const fill = body[symbols[0].start];
  const repeats = symbols.every(({ start, digit }) => digit === 0 && body[start] === fill);
  return symbols.length === 9 && repeats ? fill : undefined;
}

/** Nine words of digits. Long ones must ascend, or it is a solved grid on one line. */
export function isCandidateRow(body: string, symbols: readonly Token[]): boolean {
  if (symbols.length > 90 || symbols.length < 9) return false;
  const words = wordsOf(symbols).map((word) =>
    body.slice(word[0].start, word[word.length - 1].end),
  );
  const pattern = symbols.length < 70 ? /^(?:u[1-9]|[1-9]{1,9})$/ : /^1?2?3?4?5?6?7?8?9?$/;
  return words.length === 9 && words.every((word) => pattern.test(word));
}

/** A row of a larger grid, whose cells may be letters or numbers of two digits. */
function isWideRow(body: string, symbols: readonly Token[]): boolean {
  if (symbols.length < 10 || symbols.length > 50) return false;
  const delimiter = delimiterOf(body, 12);
  const words = delimiter ? fieldsIn(body, delimiter) : wordsOf(symbols);
  if (WIDE_SIDES.includes(words.length) && words.every(({ length }) => length <= 2)) return true;
  const even = !delimiter && words.every(({ length }) => length === words[0].length);
  return (symbols.length === 16 || symbols.length === 25) && even && !/[g-wyz]{2}/.test(body);
}

/** A typo or two does not turn a row into prose, but a word among few cells does. */
function looksLikeCells(body: string, symbols: readonly Token[]): boolean {
  if (countBad(symbols) === 0) return true;
  const label = leadingLabel(body);
  const rest = label ? blankOut(body, label) : body;
  const cells = label ? symbolsIn(rest) : symbols;
  const bad = countBad(cells);
  const good = cells.length - bad;
  if (good >= 6 && bad <= 3) return true;
  const delimiter = delimiterOf(rest, 8);
  if (!WORD.test(rest) && bad <= 2) return good > bad || delimiter !== undefined;
  return delimiter !== undefined && hasOneFieldOfText(fieldsIn(rest, delimiter).flat());
}

function hasOneFieldOfText(cells: readonly Token[]): boolean {
  return countBad(cells) === 1 && cells.some(({ digit }) => digit > 0);
}

function isFull(body: string, symbols: readonly Token[]): boolean {
  if (symbols.length === 9 && countBad(symbols) === 0) return true;
  const label = leadingLabel(body);
  const cells = label ? symbols.filter(({ start }) => start >= label.end) : symbols;
  if (countBad(cells) > 0) return false;
  const unhyphenated = symbols.filter(({ start }) => body[start] !== '-');
  return cells.length === 9 || unhyphenated.length === 9 || delimiterOf(body, 9) !== undefined;
}
