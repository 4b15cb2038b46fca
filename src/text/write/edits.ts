import type { Span } from '../problem';

/** A text, by lines. An editor's document fits this without being copied. */
export interface Lines {
  readonly count: number;
  at(line: number): string;
}

export interface Point {
  readonly line: number;
  readonly character: number;
}

/** A `\n` in `text` stands for the document's own line ending. */
export interface TextEdit {
  readonly from: Point;
  readonly to: Point;
  readonly text: string;
}

const LINE_BREAKS = /\r\n|\r|\n/g;

export function linesOf(text: string): Lines {
  const lines = text.split(LINE_BREAKS);
  return { count: lines.length, at: (line) => lines[line] };
}

/** Lines `first` to `last`, both included. */
export function sliceLines(lines: Lines, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => lines.at(first + index));
}

export function replaceSpan({ line, start, end }: Span, text: string): TextEdit {
  return { from: { line, character: start }, to: { line, character: end }, text };
}

/** Applies edits that do not overlap. Those at one point keep their order. */
export function applyEdits(
  text: string,
  edits: readonly TextEdit[],
  firstLine: number = 0,
): string {
  const starts = [0];
  for (const { 0: ending, index } of text.matchAll(LINE_BREAKS)) starts.push(index + ending.length);
  const offsetOf = ({ line, character }: Point): number =>
    (starts[line - firstLine] ?? 0) + character;
  // Joined strings are flat. `+=` and `replaceAll` would keep an object for every line in memory.
  const parts: string[] = [];
  let done = 0;
  for (const edit of [...edits].sort((a, b) => offsetOf(a.from) - offsetOf(b.from))) {
    const end = starts[edit.from.line - firstLine + 1] ?? starts[starts.length - 1];
    const lineEnding = /\r\n$|\r$/.exec(text.slice(Math.max(0, end - 2), end))?.[0] ?? '\n';
    parts.push(text.slice(done, offsetOf(edit.from)), edit.text.split('\n').join(lineEnding));
    done = offsetOf(edit.to);
  }
  return [...parts, text.slice(done)].join('');
}

/** Adds whole lines above a line. They have no final line break. */
export function insertAbove(line: number, text: string): TextEdit {
  return replaceSpan({ line, start: 0, end: 0 }, `${text}\n`);
}

/** Adds whole lines under a line. They have no final line break. */
export function insertUnder(lines: Lines, line: number, text: string): TextEdit {
  const end = lines.at(line).length;
  return replaceSpan({ line, start: end, end }, `\n${text}`);
}

/** One edit that does what some do, from the start of the first to the end of the last. */
export function asOneEdit(lines: Lines, edits: readonly TextEdit[]): TextEdit {
  const sorted = edits.toSorted(
    (a, b) => a.from.line - b.from.line || a.from.character - b.from.character,
  );
  const [{ from }, { to }] = [sorted[0], sorted[sorted.length - 1]];
  const before = sliceLines(lines, from.line, to.line).join('\n');
  const after = applyEdits(before, sorted, from.line);
  const text = after.slice(
    from.character,
    after.length - (lines.at(to.line).length - to.character),
  );
  return { from, to, text };
}
