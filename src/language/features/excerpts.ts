/** Finds the parts of another kind of text that are to be checked. */
import type { Lines, Point } from '../../text/write/edits';
import type { Excerpt } from '../document/excerpts';

export interface Fence {
  /** What follows the opening backticks. */
  readonly info: string;
  readonly content: string;
  /** The line of the document on which the content starts. */
  readonly line: number;
}

/** A first look, so that a Markdown text without a block is never parsed. */
export function mayHoldBlock(markdown: string): boolean {
  return /(```|~~~)[ \t]*sudoku/i.test(markdown);
}

export function isSudokuFence({ info }: Fence): boolean {
  return /^\s*sudoku(\s|$)/i.test(info);
}

/** The `sudoku` blocks, but for those that show a mistake on purpose and say `nocheck`. */
export function checkedBlocks(lines: Lines, fences: readonly Fence[]): Excerpt[] {
  return fences
    .filter((fence) => isSudokuFence(fence) && !/\snocheck(\s|$)/i.test(fence.info))
    .map(({ content, line }) => ({
      firstLine: line,
      lines: (content.match(/[^\n]*\n|[^\n]+/g) ?? []).map((held, index) => {
        const whole = lines.at(line + index);
        const margin = Math.max(0, whole.length - held.replace('\n', '').length);
        return { margin: whole.slice(0, margin), text: whole.slice(margin) };
      }),
    }));
}

export function selectedText(lines: Lines, from: Point, to: Point): Excerpt {
  const last = to.character === 0 && to.line > from.line ? to.line - 1 : to.line;
  const selected = [];
  for (let line = from.line; line <= last; line++) {
    const margin = line === from.line ? from.character : 0;
    const end = line === to.line ? to.character : undefined;
    const whole = lines.at(line);
    selected.push({ margin: whole.slice(0, margin), text: whole.slice(margin, end) });
  }
  return { firstLine: from.line, lines: selected };
}
