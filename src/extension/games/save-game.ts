import {
  commands,
  TabInputCustom,
  window,
  workspace,
  type Disposable,
  type Tab,
  type Uri,
} from 'vscode';
import { tabsOf } from '../host/files';
import { announceFile, askForFile } from '../host/saving';
import type { Services } from '../services';

export function saveGameAs(services: Services): Disposable[] {
  return [commands.registerCommand('sudoku.saveGameAs', (resource) => move(services, resource))];
}

/** Moves a stored game to a folder of the user's; its tabs follow. Returns its new address. */
async function move(services: Services, resource: unknown): Promise<Uri | undefined> {
  const { current, edits, games, typing } = services;
  const document = (await current.place(resource))?.document;
  if (!document || !games.holds(document.uri)) {
    void window.showInformationMessage(
      'No stored game is in view. For a file, use File > Save As.',
    );
    return undefined;
  }
  const file = await askForFile(services, document, { name: 'Sudoku', ending: 'sudoku' });
  if (!file || file.toString() === document.uri.toString()) return undefined;
  await typing.remember(file, typing.isOn(document));
  await edits.run(document, async () => {
    if (document.isDirty) await document.save();
    await workspace.fs.copy(document.uri, file, { overwrite: true });
    await reopen(document.uri, file);
    if (await window.tabGroups.close(tabsOf(document.uri))) await workspace.fs.delete(document.uri);
  });
  void announceFile(file);
  return file;
}

/** A rename would move the tabs too, but would turn a board into text. */
async function reopen(old: Uri, file: Uri): Promise<void> {
  const rank = ({ isActive, group }: Tab): number => (isActive ? (group.isActive ? 2 : 1) : 0);
  // The last one to be opened keeps the focus.
  for (const { input, group } of tabsOf(old).sort((a, b) => rank(a) - rank(b))) {
    const view = input instanceof TabInputCustom ? input.viewType : 'default';
    const options = { viewColumn: group.viewColumn, preview: false };
    await commands.executeCommand('vscode.openWith', file, view, options);
  }
}
