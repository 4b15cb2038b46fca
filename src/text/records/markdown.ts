/** Markdown's `sudoku` blocks, found by the parser that the editor's preview uses. */
import { linesOf } from '../write/edits';
import { markdown } from './libraries';
import { mayHoldBlock } from './may-hold-block';

export interface Fence {
  /** What follows the opening backticks. */
  readonly info: string;
  readonly content: string;
  /** The line of the document on which the content starts. */
  readonly line: number;
}

/** A stretch of another kind of text that holds puzzles: a fenced block, or a selection. */
export interface Excerpt {
  readonly firstLine: number;
  /** A line's `margin` comes before its `text` and is not read, such as the `> ` of a quotation. */
  readonly lines: readonly { readonly margin: string; readonly text: string }[];
}

export function isSudokuFence({ info }: Fence): boolean {
  return /^\s*sudoku(\s|$)/i.test(info);
}

/** A text's `sudoku` blocks, except those marked `nocheck`. Undefined if it has none at all. */
export function blocksOf(text: string): Excerpt[] | undefined {
  if (!mayHoldBlock(text)) return undefined;
  const fences = markdown()
    .parse(text, {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({ info, content, line: (map?.[0] ?? 0) + 1 }))
    .filter(isSudokuFence);
  if (fences.length === 0) return undefined;
  const lines = linesOf(text);
  return fences
    .filter(({ info }) => !/\snocheck(\s|$)/i.test(info))
    .map(({ content, line }) => ({
      firstLine: line,
      lines: (content.match(/[^\n]*\n|[^\n]+/g) ?? []).map((held, index) => {
        const whole = lines.at(line + index);
        const margin = Math.max(0, whole.length - held.replace('\n', '').length);
        return { margin: whole.slice(0, margin), text: whole.slice(margin) };
      }),
    }));
}
