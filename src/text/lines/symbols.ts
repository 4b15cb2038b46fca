/** What each character can mean in a row. */

const BLANKS = '.0_-*xX?·';
const BARS = '|!│┃║┆┊¦';
const SEPARATORS = `${BARS},;:/[](){}"'“”‘’`;
const DOS_END_OF_FILE = '\u001a';
const BLANK_WORDS = ['null', 'None', 'NaN', 'nan'];

/** Spreadsheets and numeric libraries write 4 as `4.0` or `4E+00`, and a whole row as `4. 7. 0.`. */
const DECIMAL = /\d(?:\.0{1,2}|(?:\.0{1,20})?[eE]\+00?)(?![^\s,;\]"])/y;
const BARE_POINT = /\d\.(?![^\s,\]])/y;
const BARE_POINTS = /(?:\d\.,? {1,3}){8}\d\./;

export const BAD = -1;

/** A cell's text and value: 1 to 9, 0 for a blank, or `BAD`. */
export interface Token {
  readonly start: number;
  readonly end: number;
  readonly digit: number;
}

export function isSpace(char: string): boolean {
  return char === ' ' || char.trim() === '' || char === '\u200b' || char === DOS_END_OF_FILE;
}

export function isBar(char: string): boolean {
  return BARS.includes(char);
}

function isBlank(char: string): boolean {
  return BLANKS.includes(char);
}

export function digitOf(char: string): number {
  if (char >= '1' && char <= '9') return char.charCodeAt(0) - 48;
  return isBlank(char) ? 0 : BAD;
}

function isSeparator(char: string): boolean {
  return isSpace(char) || SEPARATORS.includes(char);
}

/** Every character that is no separator is a cell, so `19` is two cells. */
export function symbolsIn(text: string, from: number = 0, to: number = text.length): Token[] {
  const part = text.slice(from, to);
  const decimal = BARE_POINTS.test(part) ? BARE_POINT : DECIMAL;
  const symbols: Token[] = [];
  for (let start = from; start < to;) {
    const startsWord = symbols.at(-1)?.end !== start;
    const symbol = symbolAt(text, start, startsWord ? decimal : undefined);
    if (symbol) symbols.push(symbol);
    start = symbol?.end ?? start + 1;
  }
  return symbols;
}

function symbolAt(text: string, start: number, decimal: RegExp | undefined): Token | undefined {
  const digit = digitOf(text[start]);
  if (digit !== BAD) {
    if (decimal) decimal.lastIndex = start;
    return { start, end: decimal?.test(text) ? decimal.lastIndex : start + 1, digit };
  }
  if (isSeparator(text[start])) return undefined;
  const word = BLANK_WORDS.find((blank) => text.startsWith(blank, start));
  if (word) return { start, end: start + word.length, digit: 0 };
  return { start, end: start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1), digit };
}

/** Whether the cell is written as a number with a point, such as `4.0`. */
export function isDecimal(text: string, { start, end }: Token): boolean {
  return end - start > 1 && /\d/.test(text[start]);
}

/** Symbols that touch each other, such as `479` in `479 ...`. */
export function wordsOf(symbols: readonly Token[]): Token[][] {
  const words: Token[][] = [];
  symbols.forEach((symbol, index) => {
    if (index > 0 && symbols[index - 1].end === symbol.start) words[words.length - 1].push(symbol);
    else words.push([symbol]);
  });
  return words;
}

export function countBad(symbols: readonly Token[]): number {
  let bad = 0;
  for (const { digit } of symbols) if (digit === BAD) bad++;
  return bad;
}

export function countChar(text: string, char: string): number {
  let count = 0;
  for (let at = text.indexOf(char); at >= 0; at = text.indexOf(char, at + 1)) count++;
  return count;
}

/** The character that splits a line into at least `fields` fields; `|` stands for any bar. */
export function delimiterOf(text: string, fields: number): string | undefined {
  const countBars = (): number => [...text].filter(isBar).length;
  const delimiter = [',', ';', '\t'].find((char) => countChar(text, char) >= fields - 1);
  return delimiter ?? (/[|!│┃║┆┊¦]/.test(text) && countBars() >= fields - 1 ? '|' : undefined);
}

/** The cells of each field. An empty field is one blank, and a field of text one bad cell. */
export function fieldsIn(text: string, delimiter: string): Token[][] {
  const fields: Token[][] = [];
  for (let start = 0, end = 0; end <= text.length; end++) {
    const splits =
      end === text.length || (delimiter === '|' ? isBar(text[end]) : text[end] === delimiter);
    if (!splits) continue;
    const symbols = symbolsIn(text, start, end);
    if (symbols.length === 0) fields.push([emptyField(text, start, end)]);
    else if (countBad(symbols) === 0) fields.push(symbols);
    else
      fields.push([{ start: symbols[0].start, end: symbols[symbols.length - 1].end, digit: BAD }]);
    start = end + 1;
  }
  return fields;
}

function emptyField(text: string, start: number, end: number): Token {
  const middle = (start + end) >> 1;
  return {
    start: middle,
    end: middle < end && isSpace(text[middle]) ? middle + 1 : middle,
    digit: 0,
  };
}

export function isEmptyField(text: string, [first]: readonly Token[]): boolean {
  return first.start === first.end || isSpace(text[first.start]);
}
