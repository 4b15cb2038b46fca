/** Links to f-puzzles and SudokuPad, which hold the puzzle as JSON, packed by lz-string. */
import LZString from 'lz-string';
import type { Span } from '../problem';
import type { LineText } from '../rules/sections';
import { undecodable, type EncodedPuzzle } from './encoded';
import { isObject, type Json } from './links/json';
import { readLinkPuzzle } from './links/puzzle';

/** Unpacked data can grow with the square of this. A 25x25 killer full of marks needs less. */
export const MAX_LINK_DATA = 24_000;
const MAX_JSON = 1 << 20;

const LINK =
  /(?<![\w./-])(?:https?:\/\/)?(?:\w+\.)?(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)\/([^\s"'<>()[\]`,]+)/i;
const F_PUZZLES_DATA = /(?:[?&]load=|(?:^|\/|puzzleid=)fpuz(?:zles)?)([\w+/=%-]*)/;
/** SudokuPad's own format says what to draw, and not what the drawings mean. */
const DRAWING_DATA = /(?:^|\/|puzzleid=)(?:scl|ctc)N4/;

/** A link that holds a puzzle, anywhere on the line; or one that holds none, if it is the line. */
export function readLink({ line, start, text }: LineText): EncodedPuzzle | undefined {
  const match = text.includes('/') && LINK.exec(text);
  if (!match) return undefined;
  const { 0: link, 1: path, index } = match;
  const span = { line, start: start + index, end: start + index + link.length };
  const data = F_PUZZLES_DATA.exec(path)?.[1];
  if (data !== undefined) return readData(data, span);
  if (text.trim() !== link) return undefined;
  const message = DRAWING_DATA.test(path)
    ? "This link is in SudokuPad's own format, which holds drawings and not rules. Use the puzzle's f-puzzles link."
    : 'This short link holds no puzzle, only its name on a server, and no network request is made. Use the long link, with "fpuzzles" or "?load=" in it.';
  return undecodable('unsupported', message, span);
}

function readData(data: string, span: Span): EncodedPuzzle {
  const base64 = data.replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const tooLarge = 'This link holds more data than any puzzle needs, so it was not read.';
  if (base64.length > MAX_LINK_DATA) return undecodable('too-large', tooLarge, span);
  let json: Json;
  try {
    const unpacked = LZString.decompressFromBase64(base64.replaceAll(' ', '+'));
    if (unpacked.length > MAX_JSON) return undecodable('too-large', tooLarge, span);
    json = JSON.parse(unpacked) as Json;
  } catch {
    // Damaged data makes lz-string return null, return nonsense or throw.
    json = null;
  }
  if (isObject(json)) return readLinkPuzzle(json, span);
  const message = 'The puzzle in this link cannot be unpacked. Was the link cut short or changed?';
  return undecodable('unsupported', message, span);
}
