import * as vscode from 'vscode';
import type { Span } from '../../text/problem';
import { toRange } from './to-vscode';

/** Shows the text with the cursor at a span, in the editor where it is already open, if any. */
export async function goTo(document: vscode.TextDocument, span: Span): Promise<vscode.TextEditor> {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const viewColumn = editors.find((editor) => editor?.document === document)?.viewColumn;
  return vscode.window.showTextDocument(document, {
    viewColumn,
    selection: toRange({ ...span, end: span.start }),
  });
}
