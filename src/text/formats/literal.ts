/** The array literals and strings of programming languages. */
import { MIN_SIZE } from '../../model/shape';
import { classify } from '../lines/classify';
import { Line } from '../lines/line';
import { join, slice, type SourceLine } from '../lines/source';
import { isPlain, type Token } from '../lines/tokens';

/** A string, a comment, a bracket or other mark, or a word. An apostrophe starts no string. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|(?<![\p{L}\d])'(?:[^'\\\n]|\\.)*'|(?:(?<![^\s,;])#(?=[\s\p{L}])|(?<!:)\/\/).*|\/\*.*?\*\/|[[\](){},;:=]|[^\s[\](){},;:="|]+/uy;
/**
 * Signs of source code and not CSV: a string after a key or `=`, beside `+`, or alone as an item.
 */
const STRING_IN_CODE =
  /^\s*["']?[\w -]+["']?\s*:\s*["']|^\s*"[^"]*"\s*:|[=+]\s*["']|["']\s*\+|\\n|^(?:\s+["'][^"']*["'],?|["'][^"']*["'],)\s*$/;
/** The usual lines of JSON, which need no tokens: one that closes its lists, and one cell. */
const CLOSED = /^[^"'#/]*[\])}][,;]?$/;
const LONE_DIGIT = /^\s*\d,?$/;
/** The longest cell, such as `null`. */
const MAX_ITEM = 4;

const isOpener = ({ text }: Token): boolean => text.length === 1 && '[({'.includes(text);
const isCloser = ({ text }: Token): boolean => text.length === 1 && '])}'.includes(text);
const isBracket = (token: Token): boolean => isOpener(token) || isCloser(token);
// Most tokens are one character, and are spared the patterns.
const isString = ({ text }: Token): boolean => text.length > 1 && /^(["']).*\1$/.test(text);
const isRemark = ({ text }: Token): boolean =>
  text.length > 1 && /^(?:#[\s\p{L}]|\/[/*])/u.test(text);
const isItem = (token: Token): boolean =>
  token.text !== ',' && token.text !== ';' && !isRemark(token);
const isAssignment = ({ text }: Token): boolean => text === ':' || text === '=';

export function mayBeLiteral(text: string): boolean {
  return /[[({<"']/.test(text) && (/[[({<]/.test(text) || STRING_IN_CODE.test(text));
}

function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    TOKEN.lastIndex = start;
    const end = text[start] !== ' ' && TOKEN.test(text) ? TOKEN.lastIndex : start;
    if (end > start) tokens.push({ start, end, text: text.slice(start, end) });
    start = Math.max(end, start + 1);
  }
  return tokens;
}

function unquoted(token: Token): Token {
  const { start, end, text } = token;
  return isString(token) ? { start: start + 1, end: end - 1, text: text.slice(1, -1) } : token;
}

/** One cell, or what a typo has made of it. */
function isShort(token: Token): boolean {
  const value = unquoted(token);
  const limit = isString(token) ? MIN_SIZE - 1 : MAX_ITEM;
  return !isAssignment(token) && (value.text.length <= limit || isPlain(value));
}

export function leavesListOpen(text: string): boolean {
  if (CLOSED.test(text)) return false;
  const tokens = tokensIn(text);
  const last = tokens.findLastIndex(isBracket);
  return (
    last >= 0 &&
    isOpener(tokens[last]) &&
    tokens
      .slice(last + 1)
      .filter(isItem)
      .every(isShort)
  );
}

/** Whether a line goes on with the cells of an open list. */
export function continuesList(text: string): boolean {
  if (LONE_DIGIT.test(text)) return true;
  const tokens = tokensIn(text);
  const end = tokens.findIndex(isBracket);
  if (end >= 0 && isOpener(tokens[end])) return false;
  const items = (end < 0 ? tokens : tokens.slice(0, end)).filter(isItem);
  const isCell = (item: Token): boolean =>
    isPlain(unquoted(item)) || (isShort(item) && (items.length === 1 || text.includes(',')));
  return items.every(isCell) || (text.includes(',') && isListOfCells(items));
}

/** Brackets around three cells only mark a box. One stray item in a row is a bad cell. */
function isListOfCells(items: readonly Token[]): boolean {
  if (items.length < MIN_SIZE || items.some(isAssignment)) return false;
  const strays = items.filter((item) => !isShort(item)).length;
  return strays <= Math.floor(items.length / 9);
}

/** A `Line` for each list of cells and each string, and for the code between them. */
export function splitLiteral(source: SourceLine): Line[] | undefined {
  const tokens = tokensIn(source.text);
  const lines: Line[] = [];
  let done = 0;
  let hasList = false;
  const add = (from: number, to: number, ...values: Line[]): void => {
    lines.push(...codeIn(source, done, from), ...values);
    done = to;
  };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (tokens[at + 1]?.text === ':' && /^["']?[\p{L}_]/u.test(token.text)) {
      add(token.start, tokens[++at].end, keyLine(source, token));
    } else if (isOpener(token)) {
      let end = at + 1;
      while (end < tokens.length && !isBracket(tokens[end])) end++;
      const inner = tokens.slice(at + 1, end);
      const items = inner.filter(isItem);
      const isCutRow = hasList && end === tokens.length && items.length > 0 && items.every(isPlain);
      if (!isListOfCells(items) && !isCutRow) continue;
      hasList = true;
      if (end < tokens.length && isCloser(tokens[end])) {
        add(token.start, tokens[end].end, listLine(source, tokens.slice(at, end + 1)));
        at = end;
        continue;
      }
      // A list that was cut short ends at its last cell, and is set apart from what follows.
      const cells = inner.slice(0, inner.findLastIndex(isItem) + 1);
      const cut = cells[cells.length - 1].end;
      const gap = source.text.includes('\n', cut)
        ? [new Line('empty', slice(source, cut, cut))]
        : [];
      add(token.start, cut, listLine(source, [token, ...cells]), ...gap);
      at += cells.length;
    } else if (isString(token) && (!isShort(token) || lines.at(-1)?.name !== undefined)) {
      add(token.start, token.end, ...stringLines(source, token));
    } else if (isRemark(token) && lines.length > 0) {
      add(token.start, token.end, new Line('comment', slice(source, token.start, token.end)));
    }
  }
  const hasCells = lines.some(({ isValue, kind }) => isValue && kind !== 'text');
  const hasKey = /^[\s[{,]*"[^"]*"\s*:/.test(source.text);
  if (!hasList && !hasKey && !(hasCells && isCode(source.text))) return undefined;
  add(source.text.length, source.text.length);
  return lines;
}

/** A bracket before the first string, unlike one in a label beside a quoted puzzle. */
function isCode(text: string): boolean {
  return /^[^"']*[[({]/.test(text) || STRING_IN_CODE.test(text) || /["']\s*[\])}]/.test(text);
}

function keyLine(source: SourceLine, token: Token): Line {
  const line = new Line('code', slice(source, token.start, token.end));
  line.name = unquoted(token).text.toLowerCase();
  return line;
}

function valueLine(source: SourceLine): Line {
  return Object.assign(classify(source), { isValue: true });
}

/** Comments between a list's cells are left out. */
function listLine(source: SourceLine, list: readonly Token[]): Line {
  const parts: SourceLine[] = [];
  let from = list[0].start;
  for (const remark of list.filter(isRemark)) {
    parts.push(slice(source, from, remark.start));
    from = remark.end;
  }
  parts.push(slice(source, from, Math.max(from, list[list.length - 1].end)));
  return valueLine(parts.length === 1 ? parts[0] : join(parts, ''));
}

/** A string holds several rows if it has line breaks. */
function stringLines(source: SourceLine, token: Token): Line[] {
  const { start, text } = unquoted(token);
  if (text === '') return [valueLine(slice(source, start, start))];
  return [...text.matchAll(/((?:[^\\]|\\[^rn])*)(?:(?:\\r)?\\n|$)/g)]
    .filter((match) => match[0] !== '')
    .map(({ 1: row, index }) =>
      valueLine(slice(source, start + index, start + index + row.length)),
    );
}

/** The text between a literal's values. It is code, unless it holds a whole unquoted puzzle. */
function codeIn(source: SourceLine, from: number, to: number): Line[] {
  const part = slice(source, from, to);
  if (/^[\s,;+]*$/.test(part.text)) return [];
  const line = classify(part);
  return [line.kind === 'run' || line.kind === 'scanned' ? line : new Line('code', part)];
}
