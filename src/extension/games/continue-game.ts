import { commands, env, ThemeIcon, window, workspace } from 'vscode';
import type { Disposable, QuickPickItem } from 'vscode';
import { deferred } from '../host/deferred';
import { tabsOf } from '../host/files';
import { withoutLinks } from '../host/notices';
import type { Services } from '../services';
import { openGame } from './open-game';
import type { StoredGame } from './store';

interface Choice {
  readonly game: StoredGame;
  readonly action: 'open' | 'delete';
}

const DELETE = { iconPath: new ThemeIcon('trash'), tooltip: 'Delete Game' };
const NEW_PUZZLE = 'New Puzzle';

export function continueGame(services: Services): Disposable[] {
  // Move old games right away: in the extension's storage, uninstalling would delete them.
  const adopting = deferred(() => {
    services.games.adoptOldGames().catch((error: unknown) => {
      void window.showWarningMessage(
        `Your stored games could not be moved to their new folder. ${withoutLinks(String(error))}`,
      );
    });
  });
  adopting.request();
  return [adopting, commands.registerCommand('sudoku.continueGame', () => offerGames(services))];
}

async function offerGames(services: Services): Promise<void> {
  const games = await services.games.list();
  if (games.length === 0) {
    return void window
      .showInformationMessage('No game is kept to be continued.', NEW_PUZZLE)
      .then((chosen) => chosen && commands.executeCommand('sudoku.newPuzzle'));
  }
  const choice = await pick(await Promise.all(games.map((game) => itemOf(services, game))));
  if (!choice) return;
  if (choice.action === 'open') return openGame(services, choice.game.uri);
  await askAndDelete(choice.game);
  return offerGames(services);
}

type Item = QuickPickItem & { readonly game: StoredGame };

async function itemOf({ play }: Services, game: StoredGame): Promise<Item> {
  const text = new TextDecoder().decode(await workspace.fs.readFile(game.uri));
  const played = new Date(game.time).toLocaleString(env.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const description = `${play.describeProgress(text)} · ${played}`;
  return { game, label: game.name, description, buttons: [DELETE] };
}

function pick(items: readonly Item[]): Promise<Choice | undefined> {
  const list = window.createQuickPick<Item>();
  list.items = items;
  list.placeholder = 'Select a game to continue';
  return new Promise<Choice | undefined>((resolve) => {
    list.onDidAccept(() => {
      const item = list.selectedItems.at(0);
      if (item) resolve({ game: item.game, action: 'open' });
    });
    list.onDidTriggerItemButton(({ item }) => resolve({ game: item.game, action: 'delete' }));
    list.onDidHide(() => resolve(undefined));
    list.show();
  }).finally(() => list.dispose());
}

async function askAndDelete({ uri, name }: StoredGame): Promise<void> {
  const options = { modal: true, detail: 'This cannot be undone.' };
  if (!(await window.showWarningMessage(`Delete "${name}"?`, options, 'Delete'))) return;
  if (await window.tabGroups.close(tabsOf(uri))) await workspace.fs.delete(uri);
}
