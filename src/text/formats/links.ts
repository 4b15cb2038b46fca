/** Links to f-puzzles and SudokuPad, which hold the puzzle as JSON, packed by lz-string. */
import LZString from 'lz-string';
import { findRuns } from '../lines/runs';
import type { Span } from '../problem';
import type { LineText } from '../rules/sections';
import { undecodable, type EncodedPuzzle } from './encoded';
import { isObject, type Json } from './links/json';
import { readLinkPuzzle } from './links/puzzle';

/** Unpacked data can grow with the square of this. A 25x25 killer full of marks needs less. */
export const MAX_LINK_DATA = 24_000;
const MAX_JSON = 1 << 20;

/** How many characters may be unpacked in all, in the search for slashes that were merged. */
const REPAIR_BUDGET = 1_000_000;

const WORD = /[^\s"'<>()[\]`,]+/g;
/** Packed JSON starts with `N4`. On f-puzzles' and SudokuPad's own hosts, damaged data counts too. */
const DATA =
  /(?:fpuz(?:zles)?|[?&]load=|^)(N4I[\w+/=%-]{20,})|(?:f-puzzles\.com\/\S*?[?&]load=|(?:sudokupad|crackingthecryptic)\S*?fpuz(?:zles)?)([\w+/=%-]*)/;
const PLAIN_JSON = /\S*fpuz(?:zles)?(\{.*\})/;
const UNREAD: readonly (readonly [RegExp, string])[] = [
  [
    /(?:^|[/=])(?:scl|ctc)N4[\w+/%]{8}/,
    "This link is in SudokuPad's own format, which holds drawings and not rules. Use the puzzle's f-puzzles link.",
  ],
  [
    /sudokumaker\.app\/\S*puzzle=|penpa\S*[?&#]p=|puzz\.link\/p\?\w*sudoku/i,
    "This link is in another editor's own format, which is not read. Use the puzzle's f-puzzles link.",
  ],
  [
    /(?<![\w-])(?:sudokupad\.app\/|sudokupad:\/\/|f-puzzles\.com\/\?id=|crackingthecryptic\.com\/(?:sudoku\/|\S*id=)|sudoku\.coach\/\w+\/s\/)\??\w/i,
    'This short link holds no puzzle, only its name on a server, and no network request is made. Use the long link, with "fpuzzles" or "?load=" in it.',
  ],
];
const SHORTENED = /^(?:https?:\/\/)?tinyurl\.com\/\S+$/i;

/** Each link to a puzzle on a line. One that we cannot read is only an address if a grid is beside it. */
export function readLinks({ line, start, text }: LineText): EncodedPuzzle[] {
  if (!/\/|N4|fpuz/.test(text)) return [];
  const spanAt = ({ index, 0: link }: RegExpExecArray): Span => {
    return { line, start: start + index, end: start + index + link.length };
  };
  const plain = text.includes('{') && PLAIN_JSON.exec(text);
  if (plain) return [readJson(parsed(plain[1]), spanAt(plain))];
  return [...text.matchAll(WORD)].flatMap((word) => {
    const data = DATA.exec(word[0]);
    const unread = UNREAD.find(([pattern]) => pattern.test(word[0]));
    if (data) return readData(data[1] ?? data[2], spanAt(word));
    const message = (SHORTENED.test(text.trim()) ? UNREAD.at(-1) : unread)?.[1];
    const isAddress = !message || findRuns(text.replace(word[0], '')).length > 0;
    return isAddress ? [] : undecodable('unsupported', message, spanAt(word));
  });
}

function readData(data: string, span: Span): EncodedPuzzle {
  const text = data.replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  if (text.startsWith('{')) return readJson(parsed(text), span);
  const tooLarge = 'This link holds more data than any puzzle needs, so it was not read.';
  if (text.length > MAX_LINK_DATA) return undecodable('too-large', tooLarge, span);
  for (const base64 of withSlashesDoubled(text.replaceAll(' ', '+'))) {
    const unpacked = unpack(base64);
    if (unpacked.length > MAX_JSON) return undecodable('too-large', tooLarge, span);
    const json = parsed(unpacked);
    if (isObject(json)) return readJson(json, span);
  }
  return readJson(null, span);
}

/** Browsers and chat programs merge `//` to `/`. The data as it is comes first, then its repairs. */
function* withSlashesDoubled(data: string): Generator<string> {
  const queue = [{ data, from: 0 }];
  for (const one of queue) {
    yield one.data;
    for (let at = one.data.indexOf('/', one.from); at >= 0; at = one.data.indexOf('/', at + 1)) {
      if (queue.length * data.length > REPAIR_BUDGET) break;
      queue.push({ data: `${one.data.slice(0, at)}/${one.data.slice(at)}`, from: at + 2 });
    }
  }
}

function unpack(base64: string): string {
  try {
    // Damaged data makes lz-string return null, return nonsense or throw.
    return LZString.decompressFromBase64(base64) ?? '';
  } catch {
    return '';
  }
}

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return null;
  }
}

function readJson(json: Json, span: Span): EncodedPuzzle {
  if (isObject(json)) return readLinkPuzzle(json, span);
  const message = 'The puzzle in this link cannot be unpacked. Was the link cut short or changed?';
  return undecodable('unsupported', message, span);
}
