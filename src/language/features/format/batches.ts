/** A large collection is rewritten some puzzles at a time, as all of them would not fit in memory. */

import type { LineRange, Puzzle } from '../../../text/puzzle';
import { LineReader, readText, START_OF_TEXT, type ReaderState } from '../../../text/reader';
import { mayHoldBlock } from '../../../text/records/may-hold-block';
import type { Lines } from '../../../text/write/edits';

export interface Batch {
  readonly puzzles: readonly Puzzle[];
  readonly previous?: Puzzle;
  readonly next?: Puzzle;
  /** Its lines, and what the text above means for them. Missing if it is the whole text. */
  readonly part?: LineRange & { readonly context: ReaderState };
}

const BATCH_SIZE = 500;

export function* batchesOf(text: string, lines: Lines): Generator<Batch, void> {
  if (lines.count <= BATCH_SIZE || mayHoldBlock(text)) {
    yield { puzzles: readText(text) };
    return;
  }
  const ready: { puzzles: Puzzle[]; part: NonNullable<Batch['part']> }[] = [];
  let open = { puzzles: [] as Puzzle[], part: { first: 0, last: -1, context: START_OF_TEXT } };
  const reader = new LineReader((puzzles, count, context) => {
    for (const puzzle of puzzles) open.puzzles.push(puzzle);
    open.part.last += count;
    if (open.puzzles.length < BATCH_SIZE) return;
    ready.push(open);
    open = { puzzles: [], part: { first: open.part.last + 1, last: open.part.last, context } };
  });
  let previous: Puzzle | undefined;
  for (let line = 0; line <= lines.count; line++) {
    if (line < lines.count) reader.push(lines.at(line));
    else reader.end();
    if (line === lines.count && open.puzzles.length > 0) ready.push(open);
    while (ready.length > (line < lines.count ? 1 : 0)) {
      const [batch] = ready.splice(0, 1);
      yield { ...batch, previous, next: ready.at(0)?.puzzles[0] };
      previous = batch.puzzles.at(-1);
    }
  }
}
