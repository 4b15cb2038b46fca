/** What each character can mean in a row. */

const BLANKS = '.0_-*xX?·';
const BARS = '|!│┃║┆┊¦';
const SEPARATORS = `${BARS},;:/[](){}"'“”‘’`;
const BLANK_WORDS = ['null', 'None'];

export const BAD = -1;

/** A cell's text and value: 1 to 9, 0 for a blank, or `BAD`. */
export interface Token {
  readonly start: number;
  readonly end: number;
  readonly digit: number;
}

export function isSpace(char: string): boolean {
  return char === ' ' || char.trim() === '' || char === '\u200b';
}

export function isBar(char: string): boolean {
  return BARS.includes(char);
}

export function isBlank(char: string): boolean {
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
  const symbols: Token[] = [];
  for (let start = from; start < to;) {
    const digit = digitOf(text[start]);
    let end = start + 1;
    if (digit !== BAD) {
      symbols.push({ start, end, digit });
    } else if (!isSeparator(text[start])) {
      const word = BLANK_WORDS.find((blank) => text.startsWith(blank, start));
      end = start + (word?.length ?? ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1));
      symbols.push({ start, end, digit: word ? 0 : BAD });
    }
    start = end;
  }
  return symbols;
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

/** The cells of each field. An empty field holds one blank, placed where a digit would go. */
export function fieldsIn(text: string, delimiter: string): Token[][] {
  const fields: Token[][] = [];
  for (let start = 0, end = 0; end <= text.length; end++) {
    const splits =
      end === text.length || (delimiter === '|' ? isBar(text[end]) : text[end] === delimiter);
    if (!splits) continue;
    const symbols = symbolsIn(text, start, end);
    fields.push(symbols.length > 0 ? symbols : [emptyField(text, start, end)]);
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
