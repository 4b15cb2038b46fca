import { countChar } from './symbols';

const MARKER = /^(?:#|\/\/|;|%|<!--)/;

export function isComment(text: string): boolean {
  const trimmed = text.trimStart();
  return MARKER.test(trimmed) && !isSemicolonRow(trimmed);
}

/** `;;7;6;;;8;;9` starts like a comment. A field too many or too few still leaves it a row. */
function isSemicolonRow(text: string): boolean {
  if (text[0] !== ';') return false;
  const fields = withoutMarkedComment(text).split(';');
  const fitsARow = fields.length >= 8 && fields.length <= 12;
  const fitsALine = fields.length >= 80 && /\d/.test(text);
  return (
    (fitsARow || fitsALine) && fields.every((field) => field.replace(/["'\s]/g, '').length <= 2)
  );
}

function withoutMarkedComment(text: string): string {
  const at = text.search(/#|%|(?<!:)\/\//);
  return at < 0 ? text : text.slice(0, at);
}

/** A semicolon starts a trailing comment only where it cannot be separating cells. */
export function withoutComment(text: string): string {
  if (text.trimStart().startsWith('<')) return text;
  const body = withoutMarkedComment(text);
  const at = body.search(/\s;/);
  if (at < 0 || body.indexOf(';') < at) return body;
  const count = countChar(body, ';');
  return count === 1 || (count < 8 && /\p{L}{2}/u.test(body.slice(at)))
    ? body.slice(0, at + 1)
    : body;
}

/** What a comment says, without its marker. */
export function commentText(text: string): string {
  return text.replace(/^[\s#/;%]+/, '').trim();
}
