import { Range, type TextDocument, type TextDocumentChangeEvent } from 'vscode';
import { mayHoldBlock } from '../../text/records/may-hold-block';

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
