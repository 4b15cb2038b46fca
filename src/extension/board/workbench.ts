/** What a board needs of the editor around it. */
import {
  commands,
  Disposable,
  FilePermission,
  workspace,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import { WorkspaceEdit, type TextDocument } from 'vscode';
import { tabsOf } from '../host/files';

const ACTIVATION_MILLISECONDS = 2000;

/** Undo and save act on whichever editor is active, which may have changed while they queued. */
export async function runOn<T>(panel: WebviewPanel, command: string): Promise<T> {
  if (!panel.active) await activate(panel);
  if (!panel.active) throw new Error('The board lost the focus, so nothing was done.');
  return commands.executeCommand<T>(command);
}

async function activate(panel: WebviewPanel): Promise<void> {
  const listeners: Disposable[] = [];
  panel.reveal();
  await new Promise<void>((resolve) => {
    panel.onDidChangeViewState(() => panel.active && resolve(), undefined, listeners);
    setTimeout(resolve, ACTIVATION_MILLISECONDS);
  });
  Disposable.from(...listeners).dispose();
}

/** Asks the file system, as `TextDocument` has no such flag. An untitled document is writable. */
export async function isReadOnly(uri: Uri): Promise<boolean> {
  if (uri.scheme === 'untitled') return false;
  if (workspace.fs.isWritableFileSystem(uri.scheme) === false) return true;
  return workspace.fs.stat(uri).then(
    ({ permissions }) => permissions === FilePermission.Readonly,
    () => false,
  );
}

/**
 * If a board was unsaved when the window began to reload, its tab comes back with the "unsaved"
 * dot, even if the save finished. VS Code updates the dot only on a change, so we make one and undo
 * it.
 */
export async function clearStaleDot(document: TextDocument, panel: WebviewPanel): Promise<void> {
  if (document.isDirty || !panel.active || !tabsOf(document.uri).some(({ isDirty }) => isDirty))
    return;
  const edit = new WorkspaceEdit();
  edit.insert(document.uri, document.lineAt(document.lineCount - 1).range.end, '\n');
  if (await workspace.applyEdit(edit)) await commands.executeCommand('undo');
}
