import type { Span } from '../problem';

/** Where the text from offset `at` on stands in the file. */
interface Piece {
  readonly at: number;
  readonly line: number;
  readonly start: number;
}

/** Text that knows its place in the file: a line, a part of one, or several parts joined. */
export interface SourceLine {
  readonly line: number;
  /** Where `text` starts in that line. */
  readonly start: number;
  readonly text: string;
  /** Only if the text is not one unbroken stretch of the file. */
  readonly pieces?: readonly Piece[];
}

/** What a person does not read as part of a grid. */
const DECORATIONS = [
  // eslint-disable-next-line no-control-regex -- A terminal's colour code starts with an escape.
  /\u001b\[[\d;?]*[A-Za-z]/,
  // Markdown's escapes, and its backslash at the end of a line.
  /\\(?=[*_|.-]| {0,2}$)/,
  // Bold around a cell that has others beside it. Alone, `**12**` is a row of a 6x6.
  /\*\*(?<=(?:^|[\s|,])..)(?=\w\w?\*\*(?:[\s|,]|$))(?:(?<=[\s|,]..)|(?=\S+[\s|,]+\S))/,
  /\*\*(?<=(?:^|[\s|,])\*\*\w\w?..)(?![^\s|,])(?:(?<=[\s|,].{5,6})|(?=[\s|,]+\S))/,
  /<\/?(?:b|i|u|em|strong|answer)>/,
  // A forum's tags, and an arrow from a row to the row beside it.
  /\[\/?code\]/,
  /[-=]{1,2}>(?= )(?<=^[^A-Za-z]{8,70})/,
];
const DECORATION = new RegExp(DECORATIONS.map(({ source }) => source).join('|'), 'g');

/** More decorations, removed only from a program's output, where they often touch the answer. */
const AROUND_ANSWERS = [
  /<\/?[a-z][\w-]*>|\\boxed\{|\\\\\s*$/i,
  // Emphasis or a full stop, against a row with gaps or a whole grid of digits.
  /(?<![^\s:])(?:\*{1,2}|_{1,2})(?=\d\d?(?:[ ,]+\d\d?){3}|[1-9]{16})/,
  /[*_.](?<=(?:(?:\d[ ,]+\d?){3}\d|(?<![\d.])(?:[1-9]{81}|[1-6]{36}|[1-4]{16})).)[*_.]{0,2}(?!\S)/,
];
const IN_LOG = new RegExp(
  [...DECORATIONS, ...AROUND_ANSWERS].map(({ source }) => source).join('|'),
  'g',
);

/** The text without its decorations. */
export function undecorated(source: SourceLine, isLog: boolean): SourceLine {
  const pattern = isLog ? IN_LOG : DECORATION;
  if (source.text.search(pattern) < 0) return source;
  const parts: SourceLine[] = [];
  let done = 0;
  for (const { 0: code, index } of source.text.matchAll(pattern)) {
    parts.push(slice(source, done, index));
    done = index + code.length;
  }
  return join([...parts, slice(source, done)], '');
}

export function slice(
  source: SourceLine,
  from: number,
  to: number = source.text.length,
): SourceLine {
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

export function join(parts: readonly SourceLine[], separator: string): SourceLine {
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
export function spanIn(source: SourceLine, from: number, to: number): Span {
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
export function spanOf(source: SourceLine): Span {
  const end = source.text.trimEnd().length;
  return spanIn(source, Math.min(end, source.text.length - source.text.trimStart().length), end);
}

export function lastLineIn({ line, pieces }: SourceLine): number {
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
