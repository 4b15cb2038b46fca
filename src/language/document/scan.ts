import type { LineRange, Puzzle } from '../../text/puzzle';
import { LineReader, START_OF_TEXT, type ReaderState } from '../../text/reader';
import type { Lines } from '../../text/write/edits';

/** A text to read. If it has `parts`, only those are read, each as a text of its own. */
export interface TextSource extends Lines {
  readonly parts?: readonly LineRange[];
}

export interface ScannedBlock {
  readonly puzzles: Puzzle[];
  readonly lineCount: number;
  /** How many lines past its end were seen before it was cut; an edit there may move the cut. */
  readonly lookahead: number;
  /** The context of the block after it. */
  readonly next: ReaderState;
}

/** Returns whether to go on. */
type OnBlock = (block: ScannedBlock) => boolean;

/** Hands over the blocks from the one that starts at a line, for as long as they are wanted. */
export function scanBlocks(
  source: TextSource,
  start: number,
  context: ReaderState,
  onBlock: OnBlock,
): void {
  const { count, parts } = source;
  if (!parts) {
    // An editor counts an empty line after the final line break, but there is nothing in it to
    // read.
    const readable = source.at(count - 1) === '' ? count - 1 : count;
    if (start === readable) onBlock(gap(count - start));
    else scanPart(source, { start, readable, end: count }, context, onBlock);
    return;
  }
  let line = start;
  for (const { first, last } of parts.filter(({ last }) => last >= start)) {
    if (first > line && !onBlock(gap(first - line))) return;
    const part = { start: Math.max(first, line), readable: last + 1, end: last + 1 };
    if (!scanPart(source, part, first < start ? context : START_OF_TEXT, onBlock)) return;
    line = last + 1;
  }
  if (line < count) onBlock(gap(count - line));
}

function scanPart(
  lines: Lines,
  { start, readable, end }: Record<'start' | 'readable' | 'end', number>,
  context: ReaderState,
  onBlock: OnBlock,
): boolean {
  const scan = { going: true, line: start };
  const reader: LineReader = new LineReader(
    (puzzles, count, next) => {
      const isLast = (scan.line += count) === readable;
      const seenTo = reader.nextLine === readable ? end + 1 : reader.nextLine;
      scan.going = onBlock({
        puzzles,
        lineCount: isLast ? count + end - readable : count,
        lookahead: seenTo - scan.line,
        next: isLast ? START_OF_TEXT : next,
      });
    },
    start,
    context,
  );
  reader.pull({ count: readable, at: (line) => lines.at(line) }, () => scan.going);
  return scan.going;
}

function gap(lineCount: number): ScannedBlock {
  return { puzzles: [], lineCount, lookahead: 1, next: START_OF_TEXT };
}
