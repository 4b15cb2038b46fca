import type * as lsp from 'vscode-languageserver';
import type { LineChange } from '../language/document/blocks';
import { firstWhere, replaceRange } from '../language/document/sorted';
import type { Span } from '../text/problem';
import type { Lines, Point, TextEdit } from '../text/write/edits';

/** How many columns a character takes, in each of the ways in which a client may count. */
const WIDTHS = {
  'utf-8': (character: string): number => Buffer.byteLength(character),
  'utf-16': (character: string): number => character.length,
  'utf-32': (): number => 1,
};

export type Encoding = keyof typeof WIDTHS;

const LINE_BREAK = /\r\n|\r|\n/;
const NOT_ASCII = /[^\0-\x7f]/;

/** The client lists those that it knows, its favourite first. Every client knows UTF-16. */
export function chooseEncoding(offered: readonly string[] = []): Encoding {
  return offered.find((name): name is Encoding => Object.hasOwn(WIDTHS, name)) ?? 'utf-16';
}

/**
 * Our copy of a client's document. It translates between the client's columns and the services',
 * which are UTF-16 units. The protocol library's `TextDocument` knows only UTF-16, and copies the
 * whole text at every edit.
 */
export class ClientText implements Lines {
  /** Each with its line break. The last has none, and may be empty. */
  private readonly lines: string[];
  /** By line: the client's column at each of ours. Undefined where the two are the same. */
  private readonly columns = new Map<number, Uint32Array | undefined>();

  constructor(
    text: string,
    private readonly encoding: Encoding,
  ) {
    this.lines = splitLines(text);
  }

  get count(): number {
    return this.lines.length;
  }

  at(line: number): string {
    const text = this.lines[line];
    if (line === this.count - 1) return text;
    return text.slice(0, text.endsWith('\r\n') ? -2 : -1);
  }

  whole(): string {
    return this.lines.join('');
  }

  apply(change: lsp.TextDocumentContentChangeEvent): LineChange {
    const { lines } = this;
    const [from, to] =
      'range' in change
        ? [this.pointAt(change.range.start), this.pointAt(change.range.end)]
        : [{ line: 0, character: 0 }, this.end()];
    // A line feed that comes to stand after a carriage return joins it in one line break.
    const first = lines[from.line - 1]?.endsWith('\r') ? from.line - 1 : from.line;
    const before =
      lines.slice(first, from.line).join('') + lines[from.line].slice(0, from.character);
    const fresh = splitLines(before + change.text + lines[to.line].slice(to.character));
    if (to.line < this.count - 1) fresh.pop();
    replaceRange(lines, first, to.line + 1, fresh);
    this.columns.clear();
    return { first, last: to.line, count: fresh.length };
  }

  /** A position past the end of its line, or of the text, means that end. */
  pointAt({ line, character }: lsp.Position): Point {
    if (line >= this.count) return this.end();
    const columns = this.columnsOf(line);
    const index = columns ? firstWhere(columns, (column) => column >= character) : character;
    return { line, character: Math.min(index, this.at(line).length) };
  }

  positionOf({ line, character }: Point): lsp.Position {
    const columns = line < this.count ? this.columnsOf(line) : undefined;
    return { line, character: columns?.[Math.min(character, columns.length - 1)] ?? character };
  }

  rangeOf({ line, start, end }: Span): lsp.Range {
    return this.between({ line, character: start }, { line, character: end });
  }

  between(from: Point, to: Point): lsp.Range {
    return { start: this.positionOf(from), end: this.positionOf(to) };
  }

  /** Some clients insert line breaks as they come, so these are the document's own. */
  editOf({ from, to, text }: TextEdit): lsp.TextEdit {
    const nearby = this.lines[Math.min(from.line, this.count - 2)] ?? '';
    const lineBreak = LINE_BREAK.exec(nearby)?.[0] ?? '\n';
    return { range: this.between(from, to), newText: text.replaceAll('\n', lineBreak) };
  }

  private end(): Point {
    const line = this.count - 1;
    return { line, character: this.lines[line].length };
  }

  private columnsOf(line: number): Uint32Array | undefined {
    if (!this.columns.has(line)) this.columns.set(line, measure(this.at(line), this.encoding));
    return this.columns.get(line);
  }
}

function splitLines(text: string): string[] {
  const lines: string[] = [];
  let start = 0;
  for (const { 0: lineBreak, index } of text.matchAll(new RegExp(LINE_BREAK, 'g')))
    lines.push(text.slice(start, (start = index + lineBreak.length)));
  return [...lines, text.slice(start)];
}

function measure(text: string, encoding: Encoding): Uint32Array | undefined {
  if (!NOT_ASCII.test(text)) return undefined;
  const columns = new Uint32Array(text.length + 1);
  let [index, column] = [0, 0];
  for (const character of text) {
    columns.fill(column, index, (index += character.length));
    column += WIDTHS[encoding](character);
  }
  columns[index] = column;
  return columns;
}
