/** Finds the parts of another kind of text that are to be checked. */
import { blocksOf, type Excerpt } from '../../text/records/markdown';
import type { Lines, Point } from '../../text/write/edits';
import type { Core } from '../core';
import { SudokuDocument } from '../document/document';
import { Excerpts } from '../document/excerpts';

/** Opens a Markdown text, of which only the `sudoku` blocks are read. */
export function openBlocks(context: Core, text: string, lineCount: number): SudokuDocument {
  return openExcerpts(context, lineCount, blocksOf(text) ?? []);
}

/** Takes the text of a document from `openBlocks` as it is after an edit. */
export function editBlocks(
  { documents }: Core,
  document: SudokuDocument,
  text: string,
  lineCount: number,
): void {
  if (!(document.lines instanceof Excerpts)) return;
  documents.edit(document, [document.lines.update(lineCount, blocksOf(text) ?? [])]);
}

export function openSelection(context: Core, lines: Lines, from: Point, to: Point): SudokuDocument {
  return openExcerpts(context, lines.count, [selectedText(lines, from, to)]);
}

function openExcerpts({ documents }: Core, lineCount: number, parts: Excerpt[]): SudokuDocument {
  const excerpts = new Excerpts();
  excerpts.update(lineCount, parts);
  return documents.open(new SudokuDocument(excerpts));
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
