/** The three ways to cut a line into tokens. None of them knows how large a grid is. */

export interface Token {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const BLANKS = '.0_-*xX?·';
const BLANK_WORDS = ['null', 'None', 'NaN', 'nan'];
const BARS = '|!│┃║┆┊¦';
/** The last two are a space of no width, and the mark with which DOS ends a file. */
const SEPARATORS = `${BARS},;:/[](){}"'\`“”‘’\u200b\u001a`;
export const ANY_BAR = new RegExp(`[${BARS}]`);

const ALL_BARS = new RegExp(ANY_BAR, 'g');
export const DELIMITERS = [',', ';', '\t', '|'];
const MAY_DELIMIT = new RegExp(`[,;\t${BARS}]`);

/** Spreadsheets and numeric libraries write 4 as `4.0` or `4E+00`, and a row as `4. 7. 0.`. */
const DECIMAL = /\d(?:\.0{1,2}|(?:\.0{1,20})?[eE]\+00?)(?![^\s,;\]"])/y;
const BARE_POINT = /\d\.(?![^\s,\]])/y;
const BARE_POINTS = /(?:\d\.,? {1,3}){8}\d\./;
const NUMBER = /^\d\d?(?:\.0*)?$|^\d(?:\.\d+)?[eE]\+0[01]?$/;

const isAsciiSeparator = Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return SEPARATORS.includes(char) || char.trim() === '';
});

function isSeparatorAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code < 128) return isAsciiSeparator[code];
  return SEPARATORS.includes(text[at]) || text[at].trim() === '';
}

/** Whether the text stands for an empty cell in any grid. */
export function isBlank(text: string): boolean {
  if (text === '.' || text === '0') return true;
  if (text.length === 1) return BLANKS.includes(text) || text.trim() === '';
  return text === '' || numberOf(text) === 0 || BLANK_WORDS.includes(text);
}

/** The value of a whole number below 100, however it is written. */
export function numberOf(text: string): number | undefined {
  if (text.length === 1) return text >= '0' && text <= '9' ? text.charCodeAt(0) - 48 : undefined;
  return NUMBER.test(text) && Number.isInteger(Number(text)) ? Number(text) : undefined;
}

/** As a timing or a rating is written. */
export function isDecimal(text: string): boolean {
  return /^\s*\d{1,5}\.\d+(?:e-\d+)?\s*$/.test(text);
}

/** A time, a share or a large count. */
export const STATISTIC = /\d:\d\d|\d,\d{3}\b|\d%/;

const DATE =
  /^\s*(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ T][\d:.+]{4,21}Z?)?\s*$/;

export function isDate(text: string): boolean {
  return DATE.test(text);
}

/** A number or a blank. Anything else is a cell only in a grid that gives it a meaning. */
export function isPlain({ text }: Token): boolean {
  const code = text.charCodeAt(0);
  if (text.length === 1 && code >= 46 && code <= 57) return code !== 47;
  return numberOf(text) !== undefined || isBlank(text);
}

export function countStrange(tokens: readonly Token[]): number {
  let count = 0;
  for (const token of tokens) if (!isPlain(token)) count++;
  return count;
}

/** Every character that is no separator, so `19` is two symbols. `4.0` and `null` are one. */
export function symbolsIn(text: string, from: number = 0, to: number = text.length): Token[] {
  const part = text.slice(from, to);
  const decimal = part.includes('. ') || part.includes('.,') ? decimalIn(part) : DECIMAL;
  const symbols: Token[] = [];
  let startsWord = true;
  for (let start = from; start < to;) {
    const code = text.charCodeAt(start);
    // Most symbols are a digit or a dot inside a word.
    if (code >= 46 && code <= 57 && code !== 47 && !startsWord) {
      symbols.push({ start, end: start + 1, text: text[start++] });
      continue;
    }
    if (isSeparatorAt(text, start)) {
      startsWord = true;
      start++;
      continue;
    }
    const end = symbolEnd(text, start, startsWord ? decimal : undefined);
    symbols.push({ start, end, text: end === start + 1 ? text[start] : text.slice(start, end) });
    startsWord = false;
    start = end;
  }
  return symbols;
}

function decimalIn(text: string): RegExp {
  return BARE_POINTS.test(text) ? BARE_POINT : DECIMAL;
}

function symbolEnd(text: string, start: number, decimal: RegExp | undefined): number {
  const [char, next] = [text[start], text[start + 1]];
  if (decimal && (next === '.' || next === 'e' || next === 'E')) {
    decimal.lastIndex = start;
    if (decimal.test(text)) return decimal.lastIndex;
  }
  if (char === 'n' || char === 'N')
    return start + (BLANK_WORDS.find((word) => text.startsWith(word, start))?.length ?? 1);
  return start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
}

/** What stands between separators, such as `479` and `...` in `479 ...`. */
export function wordsIn(text: string): Token[] {
  const words: Token[] = [];
  for (let start = 0, end = 0; end <= text.length; end++) {
    if (end < text.length && !isSeparatorAt(text, end)) continue;
    if (end > start) words.push({ start, end, text: text.slice(start, end) });
    start = end + 1;
  }
  return words;
}

export function startsWithBar(text: string): boolean {
  return ANY_BAR.test(text.trimStart().charAt(0));
}

export function countChar(text: string, char: string): number {
  let count = 0;
  for (let at = text.indexOf(char); at >= 0; at = text.indexOf(char, at + 1)) count++;
  return count;
}

/** The character that splits a line into at least `fields` fields; `|` stands for any bar. */
export function delimiterOf(text: string, fields: number): string | undefined {
  if (!MAY_DELIMIT.test(text)) return undefined;
  return DELIMITERS.find((delimiter) => countFields(text, delimiter) >= fields);
}

export function countFields(text: string, delimiter: string): number {
  return 1 + (delimiter === '|' ? (text.match(ALL_BARS)?.length ?? 0) : countChar(text, delimiter));
}

/** What stands between delimiters, without spaces and quotes. An empty field is a token too. */
export function fieldsIn(text: string, delimiter: string): Token[] {
  const fields: Token[] = [];
  for (let start = 0, end = 0; end <= text.length; end++) {
    const char = text[end];
    if (end < text.length && (delimiter === '|' ? !BARS.includes(char) : char !== delimiter))
      continue;
    fields.push(trimmed(text, start, end));
    start = end + 1;
  }
  return fields;
}

function trimmed(text: string, from: number, to: number): Token {
  let [start, end] = [from, to];
  while (start < end && isSeparatorAt(text, start)) start++;
  while (start < end && isSeparatorAt(text, end - 1)) end--;
  if (start === end) {
    // A digit for an empty field goes between its quotes, or over its middle space.
    const quotes = text.slice(from, to).search(/""|''/);
    start = quotes < 0 ? (from + to) >> 1 : from + quotes + 1;
    end = start < to && text[start] === ' ' ? start + 1 : start;
  }
  return { start, end, text: text.slice(start, end) };
}

export function isEmptyField({ text }: Token): boolean {
  return text === '' || text === ' ';
}

export function commonest<T>(values: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The value that more than half of the values have. */
export function majority<T>(values: readonly T[]): T | undefined {
  // Each value that differs cancels one vote, which only a majority can survive.
  let [leader, votes] = [values.at(0), 0];
  for (const value of values) {
    if (votes === 0) leader = value;
    votes += value === leader ? 1 : -1;
  }
  let count = 0;
  for (const value of values) if (value === leader) count++;
  return count * 2 > values.length ? leader : undefined;
}
