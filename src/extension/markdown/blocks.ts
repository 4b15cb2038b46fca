import type { MarkdownIt } from 'markdown-it';
import { Range, type TextDocument, type TextDocumentChangeEvent } from 'vscode';
import type { Fence } from '../../language/service';

let parser: MarkdownIt | undefined;

/** A first look, so that Markdown without a block loads neither a parser nor the language service. */
export function mayHoldBlock(markdown: string): boolean {
  return /(```|~~~)[ \t]*sudoku/i.test(markdown);
}

export function mayHaveBlocks(document: TextDocument): boolean {
  return document.languageId === 'markdown' && mayHoldBlock(document.getText());
}

/** Whether an edit can have written a block's first line. It looks only at what was edited. */
export function mayAddBlock({ document, contentChanges }: TextDocumentChangeEvent): boolean {
  if (document.languageId !== 'markdown' || contentChanges.length === 0) return false;
  // Of several changes, only the first is sure to be where its range says.
  if (contentChanges.length > 1) return mayHaveBlocks(document);
  const [{ range, text }] = contentChanges;
  const { line } = range.start;
  return mayHoldBlock(document.getText(new Range(line, 0, line + text.split('\n').length, 0)));
}

/** Every fenced block, found by the parser that the preview uses. */
export function fencesOf(document: TextDocument): Fence[] {
  return (parser ??= loadParser())
    .parse(document.getText(), {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({ info, content, line: (map?.[0] ?? 0) + 1 }));
}

function loadParser(): MarkdownIt {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Activation must not wait for it.
  const create = require('markdown-it') as (options: object) => MarkdownIt;
  return create({ html: true }).disable('inline');
}
