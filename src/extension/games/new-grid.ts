import { commands, type Disposable } from 'vscode';
import type { Wish } from '../../logic/generate/wish';
import type { Services } from '../services';
import { askForWish } from './ask';
import { openNewGame } from './open-game';

export function newEmptyGrid(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.newEmptyGrid', () => open(services, {})),
    commands.registerCommand('sudoku.newCustomGrid', async () => {
      const wish = await askForWish(services.setting.gridQuestion());
      if (wish) await open(services, wish);
    }),
  ];
}

async function open(services: Services, wish: Wish): Promise<void> {
  const grid = services.setting.emptyGrid(wish);
  await openNewGame(services, grid.text, grid.title);
}
