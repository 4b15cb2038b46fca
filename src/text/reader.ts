import { assemblePuzzles } from './assemble';
import { BlockCutter } from './blocks';
import { LineSplitter } from './lines/splitter';
import { Unwrapper } from './lines/unwrap';
import type { Problem } from './problem';
import type { Puzzle } from './puzzle';

/**
 * What the text above a block means for it, such as the rules that govern it. It holds no line
 * numbers, and two are alike if they are equal.
 */
export type Context = string;
export const START_OF_TEXT: Context = '';

/** Reads lines one at a time, and hands over each block's puzzles as soon as it has ended. */
export class LineReader {
  private readonly cutter: BlockCutter;
  private readonly unwrapper = new Unwrapper((group) => this.cutter.push(group));

  /**
   * @param onBlock Also gets the context of the next block.
   * @param nextLine The number of the first line; it must be the start of a block.
   * @param context That block's context.
   */
  constructor(
    onBlock: (puzzles: Puzzle[], lineCount: number, next: Context) => void,
    public nextLine: number = 0,
    context: Context = START_OF_TEXT,
  ) {
    this.cutter = new BlockCutter(({ lines, lineCount }) =>
      onBlock(assemblePuzzles(lines), lineCount, context),
    );
  }

  push(text: string): void {
    this.unwrapper.push(this.nextLine++, text);
  }

  end(): void {
    this.unwrapper.end();
    this.cutter.end();
  }
}

/** Reads text that arrives in chunks, in constant memory. */
export class TextReader {
  private readonly lines: LineReader;
  private readonly splitter = new LineSplitter((text) => this.lines.push(text));

  constructor(onPuzzle: (puzzle: Puzzle) => void) {
    this.lines = new LineReader((puzzles) => puzzles.forEach((puzzle) => onPuzzle(puzzle)));
  }

  push(chunk: string): void {
    this.splitter.push(chunk);
  }

  end(): void {
    this.splitter.end();
    this.lines.end();
  }
}

/** Every puzzle in a text, readable or not. It never throws. */
export function readText(text: string): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const reader = new TextReader((puzzle) => puzzles.push(puzzle));
  reader.push(text);
  reader.end();
  return puzzles;
}

/** The problem of a text in which there is no puzzle, on its first line. */
export function noPuzzle(firstLineLength: number): Problem {
  return {
    code: 'no-puzzle',
    message: 'No Sudoku grid found.',
    span: { line: 0, start: 0, end: firstLineLength },
  };
}
