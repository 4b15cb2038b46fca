import { unreadableCut } from '../grids/cut';
import { classify } from '../lines/classify';
import { IN_WORDS, isComment } from '../lines/comments';
import { Line } from '../lines/line';
import { join, undecorated, type SourceLine } from '../lines/source';
import { continuesList, leavesListOpen, mayBeLiteral, splitLiteral } from './literal';
import { leavesGameOpen } from './open-sudoku';

const MEGABYTE = 1 << 20;

/** A 25x25 with one cell on each line, and some comments. */
const MAX_WRAPPED_LINES = 700;

/**
 * Turns lines of the file into `Line`s, with one row or puzzle on each: a list or an XML tag over
 * several lines is joined, and the values of a literal on one line are split.
 */
export class Scanner {
  private held: SourceLine[] = [];
  private inTag = false;

  constructor(
    private readonly onLine: (line: Line) => void,
    private readonly isLog: boolean,
  ) {}

  /** No list or tag is open. */
  get isIdle(): boolean {
    return this.held.length === 0;
  }

  push(raw: SourceLine): void {
    const { line, text } = raw;
    if (this.held.length > 0 && !this.continuesWith(text)) this.end();
    // XML is often written without line breaks.
    if (text.length > MEGABYTE && !/^\s*</.test(text)) return this.emit([oversized(line)], line);
    const source = undecorated(raw, this.isLog);
    const isPlain = !mayBeLiteral(source.text) || isComment(source.text) || IN_WORDS.test(text);
    if (this.held.length === 0 && isPlain) return this.emit([classify(source)], line);
    const wasOpen = this.held.push(source) > 1;
    if (wasOpen && !(this.inTag ? />/ : /[[\](){}]/).test(source.text)) return;
    this.inTag = leavesGameOpen(source.text);
    if (!this.inTag && !leavesListOpen(source.text)) this.end();
  }

  /** Also gives up on a list that was never closed. */
  end(): void {
    const { held } = this;
    if (held.length === 0) return;
    this.held = [];
    this.inTag = false;
    const source = held.length === 1 ? held[0] : join(held, '\n');
    // A bracket that is never closed, over lines without commas, is a typo and starts no list.
    const isStray = /^[^\n]*[[({]\n[^,\])}]*$/.test(source.text);
    const lines = source.text.includes('<game')
      ? [classify(source)]
      : isStray
        ? undefined
        : splitLiteral(source);
    if (lines) this.emit(lines, held[held.length - 1].line);
    else for (const one of held) this.emit([classify(one)], one.line);
  }

  private continuesWith(text: string): boolean {
    if (this.held.length >= MAX_WRAPPED_LINES || text.length > MEGABYTE) return false;
    return this.inTag ? !text.trimStart().startsWith('<') : continuesList(text);
  }

  private emit(lines: readonly Line[], lastLine: number): void {
    lines[lines.length - 1].resumeAt = lastLine + 1;
    for (const line of lines) this.onLine(line);
  }
}

function oversized(line: number): Line {
  const message = 'This line is longer than 1 MB.';
  const cuts = [unreadableCut({ code: 'too-large', message, span: { line, start: 0, end: 0 } })];
  return Object.assign(new Line('scanned', { line, start: 0, text: '' }), { cuts });
}
