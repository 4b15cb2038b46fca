import type { Span } from '../problem';
import type { Token } from './symbols';

export const MAX_LINE_LENGTH = 1 << 20;

/** A line as a reader sees it: a line of the file, part of one, or several joined by `\n`. */
export interface Source {
  readonly line: number;
  /** Where `text` starts in that line. */
  readonly start: number;
  readonly text: string;
  /** It is a list cut out of an array literal. */
  readonly literal?: boolean;
}

export type LineKind =
  | 'empty'
  | 'comment'
  | 'prose'
  | 'section'
  | 'rule'
  /** Separators with nothing between them: a margin, or a row of unwritten blanks. */
  | 'hollow'
  | 'row'
  /** One or more whole puzzles. */
  | 'run'
  | 'game-element'
  | 'move'
  | 'oversized';

export interface Line extends Source {
  readonly kind: LineKind;
  /** `text` without a trailing comment. */
  readonly body: string;
  /** Of a row: its symbols. */
  readonly symbols: readonly Token[];
  /** Of a row: it has nine clean cells by some reading, so it is no title. */
  readonly full: boolean;
  /** Of a rule: the one character that it repeats nine times, if that can also be a blank. */
  readonly fill?: string;
}

/** Lines of the file that have to be read together, usually just one. */
export interface LineGroup {
  readonly lineCount: number;
  readonly lines: readonly Line[];
}

/** Where part of a source's text stands in the file, cut at the end of its first line. */
export function spanIn(source: Source, start: number, end: number): Span {
  const { text } = source;
  let line = source.line;
  let shift = source.start;
  let lineEnd = text.indexOf('\n');
  for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) {
    line++;
    shift = -lineEnd - 1;
  }
  return { line, start: start + shift, end: (lineEnd < 0 ? end : Math.min(end, lineEnd)) + shift };
}

/** A line without its indentation, trailing spaces and comment. */
export function spanOfLine(line: Line): Span {
  const end = line.body.trimEnd().length;
  return spanIn(line, Math.min(end, line.body.length - line.body.trimStart().length), end);
}

/** Whether it can stand between the rows of one grid. */
export function isGap({ kind }: Line): boolean {
  return kind === 'empty' || kind === 'comment' || kind === 'rule' || kind === 'hollow';
}

/** A header's name in lower case without spaces, as in `pencilmarks`. */
export function sectionName(line: Line): string | undefined {
  return line.kind === 'section' ? line.body.replace(/[[\]\s]/g, '').toLowerCase() : undefined;
}
