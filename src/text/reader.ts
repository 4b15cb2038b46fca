import { Line } from './lines/line';
import { LineSplitter } from './lines/splitter';
import { END, LineWindow, NEEDS_MORE } from './lines/window';
import type { Problem } from './problem';
import type { Puzzle } from './puzzle';
import { BlockReader, withoutGrid, type Block, type ReadOptions } from './puzzles/block';
import type { Carried as Known } from './puzzles/context';
import { blocksOf, type Excerpt } from './records/markdown';
import { RecordScanner } from './records/scanner';
import type { Lines } from './write/edits';

/**
 * What a block needs to know about the text above it, such as the rules that it inherits. It is a
 * string, so that two states can be compared with `===`.
 */
export type ReaderState = string;
export const START_OF_TEXT: ReaderState = '';

/** Updates the line numbers in a context after the lines below `under` have moved by `growth`. */
export function movedContext(context: ReaderState, under: number, growth: number): ReaderState {
  return context.replace(/(?<="line":)\d+/g, (line) =>
    String(+line > under ? +line + growth : line),
  );
}

/**
 * Reads lines one at a time, and hands over each block's puzzles once it has ended. A block is
 * usually one puzzle. It depends only on its context and on the lines from its start on, so reading
 * can start again at any block: that is what makes edits and streaming cheap.
 */
export class LineReader {
  private readonly window = new LineWindow();
  private readonly scanner: RecordScanner;
  /** How much of the next line has been read already. */
  private column = 0;
  /** The puzzles of a line that has not ended yet. */
  private pending: Puzzle[] = [];
  private readonly blocks: BlockReader;
  private known: Known;
  private blockStart: number;
  /** How many lines to wait for before trying again. The last block's need is the best guess. */
  private wanted = 1;

  /**
   * @param onBlock Also gets the context of the next block.
   * @param nextLine The number of the first line; it must be the start of a block.
   * @param context That block's context.
   */
  constructor(
    private readonly onBlock: (puzzles: Puzzle[], lineCount: number, next: ReaderState) => void,
    public nextLine: number = 0,
    private context: ReaderState = START_OF_TEXT,
    options: ReadOptions = {},
  ) {
    this.blocks = new BlockReader(this.window, options);
    this.known = context === START_OF_TEXT ? {} : (JSON.parse(context) as Known);
    this.blockStart = nextLine;
    const onLine = (line: Line): void => this.window.push(line);
    this.scanner = new RecordScanner(onLine, this.known.records, !!options.isLog);
  }

  push(text: string): void {
    this.scanner.push({ line: this.nextLine++, start: this.column, text });
    this.column = 0;
    while (this.window.length >= this.wanted && this.tryBlock());
  }

  /** Reads what it can of a long line that goes on. Returns how many characters that was. */
  pushPart(text: string): number {
    const read = this.scanner.pushPart({ line: this.nextLine, start: this.column, text });
    this.column += read;
    return read;
  }

  /** The puzzles so far of a block that has not ended, for a caller that needs no blocks. */
  takePending(): Puzzle[] {
    return this.pending.splice(0);
  }

  /** Hands over every block that the lines so far have ended. */
  flush(): void {
    while (this.window.length > 0 && this.tryBlock());
  }

  end(): void {
    this.close();
    this.flush();
  }

  /**
   * Replaces `push` when the whole text is in memory: reads blocks only while `isWanted` is true.
   */
  pull(lines: Lines, isWanted: () => boolean): void {
    this.window.fetch = () => {
      if (this.nextLine === lines.count) this.close();
      else this.scanner.push({ line: this.nextLine, start: 0, text: lines.at(this.nextLine++) });
    };
    while (isWanted() && this.window.at(0) !== END) this.tryBlock();
  }

  private close(): void {
    this.scanner.end();
    this.window.isEnded = true;
  }

  private tryBlock(): boolean {
    const { window } = this;
    let block: Block;
    try {
      block = this.blocks.read(this.known);
    } catch (error) {
      if (error !== NEEDS_MORE) throw error;
      // Wait for 50% more lines before trying again, so that all attempts together take linear
      // time.
      this.wanted = Math.ceil(window.length * 1.5);
      return false;
    }
    const start = this.blockStart;

    this.wanted = window.reach;
    window.drop(block.roles.length);
    if (block.context !== this.known) {
      // Equal contexts must be equal strings, so the fields come in one order.
      const { size, list, records, governing, firstUse } = (this.known = block.context);
      this.context = JSON.stringify({ size, list, records, governing, firstUse });
    }
    if (block.nextLine === undefined) {
      for (const puzzle of block.puzzles) this.pending.push(puzzle);
      return true;
    }
    this.blockStart = block.nextLine;
    const puzzles =
      this.pending.length > 0 ? this.takePending().concat(block.puzzles) : block.puzzles;
    this.onBlock(puzzles, block.nextLine - start, this.context);
    return true;
  }
}

/** Reads text that arrives in chunks, in constant memory. */
export class TextReader {
  private readonly lines: LineReader;
  private readonly splitter = new LineSplitter(
    (text) => this.lines.push(text),
    (text) => this.lines.pushPart(text),
  );

  constructor(
    private readonly onPuzzle: (puzzle: Puzzle) => void,
    options?: ReadOptions,
  ) {
    const onBlock = (puzzles: Puzzle[]): void => puzzles.forEach((puzzle) => onPuzzle(puzzle));
    this.lines = new LineReader(onBlock, 0, START_OF_TEXT, options);
  }

  push(chunk: string): void {
    this.splitter.push(chunk);
    this.lines.flush();
    for (const puzzle of this.lines.takePending()) this.onPuzzle(puzzle);
  }

  end(): void {
    this.splitter.end();
    this.lines.end();
  }
}

const CHUNK_LENGTH = 1 << 14;

/** Every puzzle in a text, readable or not. It never throws. */
export function readText(text: string, options?: ReadOptions): Puzzle[] {
  return [...eachPuzzle(text, options)];
}

/** As `readText`, one by one, so that they need not all be in memory. */
export function* eachPuzzle(text: string, options?: ReadOptions): Generator<Puzzle> {
  const blocks = options?.isLog ? undefined : blocksOf(text);
  for (const block of blocks ?? []) yield* readBlock(block, options);
  if (blocks) return;
  const puzzles: Puzzle[] = [];
  const reader = new TextReader((puzzle) => puzzles.push(puzzle), options);
  for (let at = 0; at < text.length; at += CHUNK_LENGTH) {
    reader.push(text.slice(at, at + CHUNK_LENGTH));
    yield* puzzles.splice(0);
  }
  reader.end();
  yield* puzzles;
}

/**
 * Reads one Markdown block by itself. A block with a margin, such as the `> ` of a quotation, is
 * never rewritten, because new lines would lack that margin.
 */
function* readBlock({ firstLine, lines }: Excerpt, options?: ReadOptions): Generator<Puzzle> {
  const hasMargin = lines.some(({ margin }) => margin !== '');
  const puzzles: Puzzle[] = [];
  let count = 0;
  const add = (puzzle: Puzzle): void => {
    count++;
    puzzles.push({ ...puzzle, blockLine: firstLine, form: hasMargin ? 'foreign' : puzzle.form });
  };
  const reader = new LineReader((found) => found.forEach(add), firstLine, START_OF_TEXT, options);
  for (const { margin, text } of lines) {
    reader.push(' '.repeat(margin.length) + text);
    yield* puzzles.splice(0);
  }
  reader.end();
  if (count === 0 && lines.some(({ text }) => text.trim() !== '')) {
    const problem = noPuzzle(lines[0].text.length);
    add(withoutGrid([{ ...problem, span: { ...problem.span, line: firstLine } }]));
  }
  yield* puzzles;
}

/** The problem of a text in which there is no puzzle, on its first line. */
export function noPuzzle(firstLineLength: number): Problem {
  return {
    code: 'no-puzzle',
    message: 'No Sudoku grid found.',
    span: { line: 0, start: 0, end: firstLineLength },
  };
}
