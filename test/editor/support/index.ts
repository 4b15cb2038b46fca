import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { name } from '../../../package.json';

export { eventually, until } from '../../support/until';

/** The extension under test. Its id starts with a publisher, and it has none. */
export function extension() {
  return vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === name)!;
}

/** Writes a file into a new folder of the workspace, so that no two tests share a document. */
export function createFile(text: string | Uint8Array, fileName = 'puzzle.sudoku') {
  const workspace = vscode.workspace.workspaceFolders![0].uri.fsPath;
  const path = join(mkdtempSync(join(workspace, 'test-')), fileName);
  writeFileSync(path, text);
  return vscode.Uri.file(path);
}

export async function openFile(text: string | Uint8Array, fileName?: string) {
  return show(await vscode.workspace.openTextDocument(createFile(text, fileName)));
}

export async function openUntitled(content: string, language = 'sudoku') {
  return show(await vscode.workspace.openTextDocument({ content, language }));
}

async function show(document: vscode.TextDocument) {
  const editor = await vscode.window.showTextDocument(document, { preview: false });
  if (document.languageId === 'sudoku') await extension().activate();
  return editor;
}

/** Closes every tab, dropping unsaved changes. */
export async function closeAll() {
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  for (let left = tabs().length; left > 0; left--) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

/** Types over the text at a line and character, both counted from 0. */
export async function overwrite(
  editor: vscode.TextEditor,
  line: number,
  character: number,
  text: string,
) {
  const range = new vscode.Range(line, character, line, character + text.length);
  if (!(await editor.edit((edit) => edit.replace(range, text)))) {
    throw new Error('The editor refused the edit.');
  }
}

/** The next event that `matches`. Call it before the action that fires the event. */
export function nextEvent<T>(event: vscode.Event<T>, matches: (value: T) => boolean = () => true) {
  return new Promise<T>((resolve) => {
    const listener = event((value) => {
      if (!matches(value)) return;
      listener.dispose();
      resolve(value);
    });
  });
}
