/** Finds the parts of another kind of text that are to be checked. */
import type { Lines, Point } from '../../text/write/edits';
import type { Context } from '../context';
import { SudokuDocument } from '../document/document';
import { Excerpts, type Excerpt } from '../document/excerpts';

export interface Fence {
  /** What follows the opening backticks. */
  readonly info: string;
  readonly content: string;
  /** The line of the document on which the content starts. */
  readonly line: number;
}

/** Opens a Markdown text, of which only the `sudoku` blocks are read. */
export function openBlocks(
  context: Context,
  lines: Lines,
  fences: readonly Fence[],
): SudokuDocument {
  return openExcerpts(context, lines, checkedBlocks(lines, fences));
}

/** Takes the text of a document from `openBlocks` as it is after an edit. */
export function editBlocks(
  { documents }: Context,
  document: SudokuDocument,
  lines: Lines,
  fences: readonly Fence[],
): void {
  if (!(document.lines instanceof Excerpts)) return;
  documents.edit(document, [document.lines.update(lines.count, checkedBlocks(lines, fences))]);
}

export function openSelection(
  context: Context,
  lines: Lines,
  from: Point,
  to: Point,
): SudokuDocument {
  return openExcerpts(context, lines, [selectedText(lines, from, to)]);
}

export function isSudokuFence({ info }: Fence): boolean {
  return /^\s*sudoku(\s|$)/i.test(info);
}

function openExcerpts({ documents }: Context, lines: Lines, parts: Excerpt[]): SudokuDocument {
  const excerpts = new Excerpts();
  excerpts.update(lines.count, parts);
  return documents.open(new SudokuDocument(excerpts));
}

/** The `sudoku` blocks, but for those that show a mistake on purpose and say `nocheck`. */
function checkedBlocks(lines: Lines, fences: readonly Fence[]): Excerpt[] {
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

function selectedText(lines: Lines, from: Point, to: Point): Excerpt {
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
