import { classify, lineOf } from './classify';
import { isComment, withoutComment } from './comments';
import { MAX_LINE_LENGTH, spanIn, type Line, type LineGroup, type Source } from './line';

const BRACKET = /[[\](){}]/;
const INNERMOST_LIST = /[[({][^[\](){}]*[\])}]/g;
const ITEM = /^(?:[\d.\-_*xX?·]{0,11}|null|None|NaN|nan|.)$/u;
const MAX_WRAPPED_LINES = 700;

/**
 * Undoes the wrapping of array literals and XML tags, so that later stages see one row or one
 * puzzle on each line: a list over several lines is joined, and several lists on a line are split.
 */
export class Unwrapper {
  private held: Source[] = [];
  private inTag = false;

  constructor(private readonly onGroup: (group: LineGroup) => void) {}

  push(line: number, text: string): void {
    const source = { line, start: 0, text };
    if (this.held.length > 0 && !this.continuesWith(text)) this.end();
    if (this.held.length === 0 && !(/[[({<]/.test(text) && isCode(text))) {
      this.onGroup({ lineCount: 1, lines: [classify(source)] });
      return;
    }
    const closed = this.held.length === 0 || (this.inTag ? text.includes('>') : BRACKET.test(text));
    this.held.push(source);
    if (!closed) return;
    this.inTag = text.lastIndexOf('<game') > text.lastIndexOf('>');
    if (!this.inTag && !leavesListOpen(text)) this.release(joined(this.held));
  }

  /** Gives up on a list that was never closed. */
  end(): void {
    if (this.held.length > 0) this.release(joined(this.held));
  }

  private release(source: Source): void {
    const lineCount = this.held.length;
    this.held = [];
    this.inTag = false;
    this.onGroup({ lineCount, lines: splitLists(source) });
  }

  private continuesWith(text: string): boolean {
    if (this.held.length >= MAX_WRAPPED_LINES || text.length > 4000) return false;
    if (this.inTag) return !text.trimStart().startsWith('<');
    const at = text.search(BRACKET);
    return at < 0
      ? holdsOnlyItems(text)
      : '])}'.includes(text[at]) && holdsOnlyItems(text.slice(0, at));
  }
}

function isCode(text: string): boolean {
  return text.length <= MAX_LINE_LENGTH && !isComment(text);
}

function joined(sources: readonly Source[]): Source {
  return { ...sources[0], text: sources.map(({ text }) => text).join('\n') };
}

function itemsOf(text: string): string[] {
  return text.trim().split(/[,;|\s]/);
}

function holdsOnlyItems(text: string): boolean {
  return itemsOf(text).every((item) => ITEM.test(item.replace(/["']/g, '')));
}

function leavesListOpen(text: string): boolean {
  const body = withoutComment(text);
  const at = Math.max(...[...'[({'].map((opener) => body.lastIndexOf(opener)));
  return (
    at >= 0 &&
    body === text &&
    !BRACKET.test(body.slice(at + 1)) &&
    holdsOnlyItems(body.slice(at + 1))
  );
}

/** Brackets around three cells only mark a box. One stray item in a row is a bad cell. */
function isListOfCells(inner: string): boolean {
  const items = itemsOf(inner).filter(Boolean);
  const strays = items.filter((item) => !holdsOnlyItems(item)).length;
  return (inner.split(',').length > 3 || items.length > 3) && strays <= Number(items.length >= 9);
}

function splitLists(source: Source): Line[] {
  const { text } = source;
  if (/<game\s/.test(text)) return [classify(source)];
  const part = (start: number, end: number): Source => {
    const { line, start: character } = spanIn(source, start, end);
    return { line, start: character, text: text.slice(start, end), literal: true };
  };
  const lines: Line[] = [];
  let done = 0;
  for (const { 0: list, index } of (text.includes('\n') ? text : withoutComment(text)).matchAll(
    INNERMOST_LIST,
  )) {
    if (!isListOfCells(list.slice(1, -1))) continue;
    lines.push(...aroundLists(part(done, index)), classify(part(index, index + list.length)));
    done = index + list.length;
  }
  if (done > 0) return [...lines, ...aroundLists(part(done, text.length))];
  return text
    .split('\n')
    .map((piece, index) => classify({ line: source.line + index, start: 0, text: piece }));
}

/** Keys and names between the rows of a literal are no cells, and do not end its grid. */
function aroundLists(source: Source): Line[] {
  if (/^[\s,;]*$/.test(source.text)) return [];
  const line = classify(source);
  return [line.kind === 'run' || line.kind === 'rule' ? line : lineOf(source, 'comment')];
}
