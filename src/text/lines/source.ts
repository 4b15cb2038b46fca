import type { Span } from '../problem';

/** Where the text from offset `at` on stands in the file. */
interface Piece {
  readonly at: number;
  readonly line: number;
  readonly start: number;
}

/** Text that knows its place in the file: a line, a part of one, or several parts joined. */
export interface Source {
  readonly line: number;
  /** Where `text` starts in that line. */
  readonly start: number;
  readonly text: string;
  /** Only if the text is not one unbroken stretch of the file. */
  readonly pieces?: readonly Piece[];
}

/** Terminal colours, Markdown's escapes, its line-end backslash and bold in a table cell. */
const DECORATION =
  // eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
  /\u001b\[[\d;?]*[A-Za-z]|\\(?=[*_|.-]|\s*$)|(?<=\| )\*\*(?=\w\w?\*\* )|(?<=\| \*\*\w\w?)\*\*/g;
// eslint-disable-next-line no-control-regex -- As above.
const MAY_BE_DECORATED = /[\u001b\\]|\| \*\*/;

/** The text as a terminal or a Markdown viewer shows it. */
export function undecorated(source: Source): Source {
  if (!MAY_BE_DECORATED.test(source.text)) return source;
  const parts: Source[] = [];
  let done = 0;
  for (const { 0: code, index } of source.text.matchAll(DECORATION)) {
    parts.push(slice(source, done, index));
    done = index + code.length;
  }
  return parts.length === 0 ? source : join([...parts, slice(source, done)], '');
}

export function slice(source: Source, from: number, to: number = source.text.length): Source {
  const { pieces } = source;
  const text = source.text.slice(from, to);
  if (!pieces) return { line: source.line, start: source.start + from, text };
  const first = pieceAt(pieces, from);
  const { at, line, start } = pieces[first];
  const head = { at: 0, line, start: start + from - at };
  const others = pieces
    .slice(first + 1, pieceAt(pieces, to - 1) + 1)
    .map((piece) => ({ ...piece, at: piece.at - from }));
  return { line, start: head.start, text, pieces: [head, ...others] };
}

export function join(parts: readonly Source[], separator: string): Source {
  const pieces: Piece[] = [];
  let length = 0;
  for (const { line, start, text, pieces: own } of parts) {
    for (const piece of own ?? [{ at: 0, line, start }])
      pieces.push({ ...piece, at: piece.at + length });
    length += text.length + separator.length;
  }
  const text = parts.map((part) => part.text).join(separator);
  return { line: parts[0].line, start: parts[0].start, text, pieces };
}

/** Where part of a source stands in the file, cut at the end of its first line. */
export function spanIn(source: Source, from: number, to: number): Span {
  const { pieces, text } = source;
  if (!pieces) return { line: source.line, start: source.start + from, end: source.start + to };
  const first = pieces[pieceAt(pieces, from)];
  let index = pieceAt(pieces, Math.max(from, to - 1));
  let end = to;
  // The next line's piece starts after the one character that joins the two.
  for (; pieces[index].line !== first.line; index--) end = pieces[index].at - 1;
  while (end > from && end < to && text[end - 1] === ' ') end--;
  const last = pieces[index];
  return {
    line: first.line,
    start: first.start + from - first.at,
    end: last.start + Math.max(from, end) - last.at,
  };
}

/** The whole source without the spaces around it. */
export function spanOf(source: Source): Span {
  const end = source.text.trimEnd().length;
  return spanIn(source, Math.min(end, source.text.length - source.text.trimStart().length), end);
}

export function lastLineIn({ line, pieces }: Source): number {
  return pieces?.at(-1)?.line ?? line;
}

function pieceAt(pieces: readonly Piece[], offset: number): number {
  let [low, high] = [0, pieces.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (pieces[middle].at <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
