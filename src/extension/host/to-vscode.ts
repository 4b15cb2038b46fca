import * as vscode from 'vscode';
import type { Span } from '../../text/problem';
import type { TextEdit } from '../../text/write/edits';

export const LANGUAGE = 'sudoku';
/** In Markdown, only the `sudoku` blocks are checked. */
export const CHECKED_LANGUAGES = [LANGUAGE, 'markdown'];

export function toRange({ line, start, end }: Span): vscode.Range {
  return new vscode.Range(line, start, line, end);
}

export function toTextEdit({ from, to, text }: TextEdit): vscode.TextEdit {
  return new vscode.TextEdit(
    new vscode.Range(from.line, from.character, to.line, to.character),
    text,
  );
}

export function toWorkspaceEdit(uri: vscode.Uri, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(uri, edits.map(toTextEdit));
  return edit;
}

export function toSignal(token: vscode.CancellationToken): AbortSignal {
  const control = new AbortController();
  token.onCancellationRequested(() => control.abort());
  return control.signal;
}
