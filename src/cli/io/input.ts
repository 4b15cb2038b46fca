import { createReadStream, statSync } from 'node:fs';
import type { Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import type { ReadOptions } from '../../text/puzzles/block';
import { eachPuzzle, noPuzzle, TextReader } from '../../text/reader';
import { blocksOf } from '../../text/records/markdown';
import { mayHoldBlock } from '../../text/records/may-hold-block';
import { decode, detectEncoding, legible, wholeLength, type Encoding } from './encoding';
import { CANNOT_RUN, causeOf, fail, FileError, PROBLEM_FOUND } from './exit';
import { STANDARD_INPUT } from './file-names';
import { flush, isFlushDue, printError } from './output';
import { remarkLine, remarkOf, type Remark } from './problem-lines';
import { progress } from './progress';

/** Enough to tell the encoding, and less than any puzzle, so that a slow pipe is not held up. */
const HEAD_BYTES = 64;
/** With few puzzles alive at once, the garbage collector has little to copy. */
const PIECE_BYTES = 8192;

const MARKDOWN_NAME = /\.(?:md|mdx|markdown)$/i;
const MAX_MARKDOWN = 4 << 20;

export interface InputOptions {
  /** For the puzzles that declare none, as a line of `[Rules]` would have them. */
  readonly rules?: readonly string[];
  readonly isLog?: boolean;
  /**
   * Makes an object that is fed each file's raw text, before that text's puzzles are handed over.
   */
  readonly newSource?: () => Pick<TextReader, 'push' | 'end'>;
}

/** A file holds nothing that could be a puzzle. */
export class NoPuzzleError extends Error {
  readonly problem: Problem;

  constructor(cause?: 'empty' | 'binary') {
    super();
    const problem = noPuzzle(0);
    const message = cause ? `${problem.message} The file is ${cause}.` : problem.message;
    this.problem = { ...problem, message };
  }
}

/** Who is told of each file as it starts, and of one that cannot be used. */
interface FileListener {
  startFile?(file: string): void;
  addRemark(remark: Remark): void;
}

const STANDARD_ERROR: FileListener = {
  addRemark: (remark) => printError(remarkLine(remark, 'stderr')),
};

/** Works through the files. One that cannot be used is reported, and the rest still are used. */
export async function forEachFile(
  files: readonly string[],
  work: (file: string) => Promise<void>,
  listener: FileListener = STANDARD_ERROR,
): Promise<void> {
  for (const file of files) {
    listener.startFile?.(file);
    try {
      await work(file);
    } catch (error) {
      if (error instanceof NoPuzzleError) listener.addRemark(remarkOf(file, error.problem));
      else if (error instanceof FileError)
        listener.addRemark({ file: error.file, severity: 'error', message: error.message });
      else throw error;
      fail(error instanceof FileError ? CANNOT_RUN : PROBLEM_FOUND);
    }
  }
}

/** Hands over each puzzle of a file in constant memory, no faster than the output is taken. */
export async function forEachPuzzle(
  file: string,
  options: InputOptions,
  work: (puzzle: Puzzle) => void | Promise<void>,
): Promise<void> {
  const size = sizeOf(file);
  let done = 0;
  for await (const { puzzles, bytesRead } of readBatches(file, options)) {
    const step = (bytesRead - done) / puzzles.length;
    for (const puzzle of puzzles) {
      const pending = work(puzzle);
      if (pending) await pending;
      done += step;
      progress.advance(size > 0 ? done / size : undefined);
      if (isFlushDue()) await flush();
    }
    // A pipe may be slow to deliver more input, so print what we have.
    if (size === 0) await flush();
  }
}

/** The puzzles of a file, for a caller that takes them one by one. */
export async function* puzzlesIn(
  file: string,
  options: InputOptions,
): AsyncGenerator<Puzzle, undefined> {
  for await (const { puzzles } of readBatches(file, options)) yield* puzzles;
}

export function readOptions({ rules, isLog }: InputOptions): ReadOptions {
  return { rules: rules?.join('\n'), isLog };
}

export async function* readBytes(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new FileError(file, causeOf(error));
  }
}

/** The encoding of a file that starts with these bytes. */
export function requireText(head: Buffer): Encoding {
  if (head.length === 0) throw new NoPuzzleError('empty');
  const encoding = detectEncoding(head);
  if (!encoding) throw new NoPuzzleError('binary');
  return encoding;
}

async function* readBatches(
  file: string,
  options: InputOptions,
): AsyncGenerator<{ puzzles: Puzzle[]; bytesRead: number }> {
  const puzzles: Puzzle[] = [];
  let found = 0;
  const reader = new TextReader((puzzle) => {
    puzzles.push(puzzle);
    found++;
  }, readOptions(options));
  const source = options.newSource?.();
  // Markdown is held whole, since what counts as a fenced block depends on the text around it.
  let markdown: string | undefined;
  const push = (bytes: Buffer, encoding: Encoding): void => {
    const text = legible(decode(bytes, encoding));
    if (markdown === undefined) source?.push(text);
    if (markdown === undefined) reader.push(text);
    else if ((markdown += text).length > MAX_MARKDOWN)
      throw new FileError(file, `Markdown over ${MAX_MARKDOWN >> 20} MB is too large to read.`);
  };
  let encoding: Encoding | undefined;
  let held = Buffer.alloc(0);
  let bytesRead = 0;
  for await (const [chunk, whole] of inSmallPieces(readBytes(file))) {
    if (
      bytesRead === 0 &&
      !options.isLog &&
      (MARKDOWN_NAME.test(file) || mayHoldBlock(whole.toString()))
    )
      markdown = '';
    bytesRead += chunk.length;
    held = Buffer.concat([held, chunk]);
    if (bytesRead < HEAD_BYTES) continue;
    encoding ??= requireText(held);
    const length = wholeLength(held, encoding);
    push(held.subarray(0, length), encoding);
    held = held.subarray(length);
    yield { puzzles: puzzles.splice(0), bytesRead };
  }
  push(held, encoding ?? requireText(held));
  source?.push(markdown ?? '');
  source?.end();
  reader.end();
  for (const puzzle of eachPuzzle(markdown ?? '', readOptions(options))) {
    found++;
    yield { puzzles: [puzzle], bytesRead };
  }
  // A lesson whose blocks all say `nocheck` has nothing wrong with it.
  if (found === 0 && !blocksOf(markdown ?? '')) throw new NoPuzzleError();
  yield { puzzles, bytesRead };
}

/** Each piece, and the chunk that it is part of. */
async function* inSmallPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<[Buffer, Buffer]> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES)
      yield [chunk.subarray(at, at + PIECE_BYTES), chunk];
  }
}

/** 0 for a pipe, and for a file that cannot be opened, which is reported when it is read. */
function sizeOf(file: string): number {
  try {
    return file === STANDARD_INPUT ? 0 : statSync(file).size;
  } catch {
    return 0;
  }
}
