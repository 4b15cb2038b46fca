import { commands, window, workspace, type Disposable, type Uri } from 'vscode';
import { announceFile, askForFile } from '../host/saving';
import type { Services } from '../services';
import { moveGame } from './move';

export function saveGameAs(services: Services): Disposable[] {
  // The menus offer the command only for a file in this folder.
  const publishFolder = (): void => {
    const { fsPath, path } = services.games.folder;
    void commands.executeCommand('setContext', 'sudoku.gamesFolder', [fsPath, path]);
  };
  publishFolder();
  return [
    workspace.onDidChangeConfiguration(publishFolder),
    commands.registerCommand('sudoku.saveGameAs', (resource) => move(services, resource)),
  ];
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
  await edits.run(document, () => moveGame(document.uri, file, true));
  void announceFile(file);
  return file;
}
