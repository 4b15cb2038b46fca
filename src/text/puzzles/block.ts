import type { LineWindow } from '../lines/window';
import type { Puzzle } from '../puzzle';
import { readBareLine } from './bare-line';
import type { Context } from './context';
import { finish } from './finish';
import { Gatherer } from './gather';
import { sizeDeclaredBy, type DefaultRules } from './puzzle-rules';

export interface Block {
  readonly puzzles: Puzzle[];
  /** How many of the window's lines it takes. */
  readonly length: number;
  /** The line of the file at which the next block starts, and that block's context. */
  readonly nextLine: number;
  readonly context: Context;
}

/** The first puzzle of the window, and any others that share a line of the file with it. */
export function readBlock(lines: LineWindow, start: Context, defaults?: DefaultRules): Block {
  const bare = defaults === undefined ? readBareLine(lines, start) : undefined;
  if (bare) return bare;
  const puzzles: Puzzle[] = [];
  let context = start;
  for (let length = 0; ;) {
    let found = new Gatherer(lines, length, context, defaults).gather();
    const draft = found.drafts.at(-1);
    const size = draft?.sections && sizeDeclaredBy(draft.sections);
    if (size && draft.givens && draft.givens.size !== size)
      found = new Gatherer(lines, length, context, defaults, size).gather();
    ({ context, free: length } = found);
    for (const one of found.drafts) puzzles.push(finish(one, context, defaults));
    const nextLine = lines.at(length - 1).resumeAt;
    if (nextLine !== undefined) return { puzzles, length, nextLine, context };
  }
}
