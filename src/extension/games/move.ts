import { commands, TabInputCustom, window, workspace, type Tab, type Uri } from 'vscode';
import { tabsOf } from '../host/files';

/** Moves a game's file, with what is still unsaved. Its tabs follow. */
export async function moveGame(old: Uri, file: Uri, overwrite: boolean): Promise<void> {
  if (tabsOf(old).length === 0) return workspace.fs.rename(old, file, { overwrite });
  const document = await workspace.openTextDocument(old);
  if (document.isDirty && !(await document.save()))
    throw new Error('The game could not be saved, so it was not moved.');
  // A rename would move the tabs too, but would turn a board into text.
  await workspace.fs.copy(old, file, { overwrite });
  const rank = ({ isActive, group }: Tab): number => (isActive ? (group.isActive ? 2 : 1) : 0);
  // The last one to be opened keeps the focus.
  for (const { input, group } of tabsOf(old).sort((a, b) => rank(a) - rank(b))) {
    const view = input instanceof TabInputCustom ? input.viewType : 'default';
    await commands.executeCommand('vscode.openWith', file, view, {
      viewColumn: group.viewColumn,
      preview: false,
    });
  }
  if (await window.tabGroups.close(tabsOf(old))) await workspace.fs.delete(old);
}
