import { countChar } from './tokens';

/** Starts a line of [Rules] whose rest is its author's words, in which nothing is a comment. */
export const IN_WORDS = /^\s*in-words:\s*/i;
const MARKER = /^\s*(?:#|\/\/|;|%|<!--)/;
/** A quoted string, in which nothing starts a comment, or else a marker. `#N/A` is a value. */
const STRING_OR_MARKER = /"[^"]*"|#(?!(?:DIV\/0!|N\/A|[A-Z]{3,5}[!?]))|%|(?<!:)\/\//g;
/** With fewer semicolons than this, and words after them, they start a comment. */
const SEMICOLONS_IN_A_ROW = 8;
const SHORT_FIELD = /^\s*["']?(?:\S{0,3}|null|None)["']?\s*$/;

export function startsLikeComment(text: string): boolean {
  return MARKER.test(text);
}

/** `;;7;6;;;8;;9` only starts like a comment. */
export function isComment(text: string): boolean {
  if (!startsLikeComment(text)) return false;
  const body = text.slice(0, markerAt(text));
  if (body.trim() === '') return true;
  if (!text.trimStart().startsWith(';')) return text.trimStart().startsWith('<');
  return countChar(body, ';') < 3 || !isSemicolonRow(body);
}

function isSemicolonRow(body: string): boolean {
  const fields = body.split(';');
  // If there are enough fields for a row, one long field is a bad cell and does not make a comment.
  const spare = fields.length > SEMICOLONS_IN_A_ROW ? 1 : 0;
  return fields.filter((field) => !SHORT_FIELD.test(field)).length <= spare;
}

/** Where a trailing comment starts, or the length of the text. */
export function commentAt(text: string): number {
  if (text.trimStart().startsWith('<')) return text.length;
  const end = markerAt(text);
  // A semicolon starts a comment only where it cannot be separating cells.
  const at = text.indexOf(';');
  if (at < 1 || at > end || text[at - 1].trim() !== '') return end;
  const rest = text.slice(at, end);
  const count = countChar(rest, ';');
  return count === 1 || (count < SEMICOLONS_IN_A_ROW && /\p{L}{2}/u.test(rest)) ? at : end;
}

function markerAt(text: string): number {
  if (!/[#%/]/.test(text)) return text.length;
  for (const { 0: found, index } of text.matchAll(STRING_OR_MARKER))
    if (found[0] !== '"') return index;
  return text.length;
}

/** What a comment says, without its marker. */
export function commentText(text: string): string {
  return text
    .replace(/^\s*<!--|-->\s*$/g, '')
    .replace(/^[\s#/;%]+/, '')
    .trim();
}
