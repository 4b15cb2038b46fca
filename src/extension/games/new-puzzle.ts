import { window, type Disposable } from 'vscode';
import type { TextDocument } from 'vscode';
import type { Wish } from '../../logic/generate/wish';
import { LEVELS } from '../../logic/scale';
import { listOf } from '../../model/words';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { completeStep } from '../host/walkthrough';
import type { Services } from '../services';
import { askForWish } from './ask';
import { openGame } from './open-game';

export function newPuzzle(services: Services): Disposable[] {
  return [
    command('sudoku.newPuzzle', async (name) => {
      const wish =
        typeof name === 'string'
          ? levelNamed(name)
          : await askForWish(services.setting.puzzleQuestion());
      const game = wish && (await makeGame(services, wish));
      if (game) await openGame(services, game.uri);
      return game?.uri;
    }),
  ];
}

function levelNamed(name: string): Wish | undefined {
  const level = LEVELS.find((each) => each === name);
  if (!level) void window.showWarningMessage(`The level must be ${listOf(LEVELS, 'or')}.`);
  return level && { level };
}

export async function makeGame(services: Services, wish: Wish): Promise<TextDocument | undefined> {
  const game = await cancellable('Making a puzzle', (signal) =>
    services.setting.newPuzzle(wish, signal),
  );
  if (!game) return undefined;
  if ('refusal' in game) return void window.showWarningMessage(game.refusal);
  completeStep('newPuzzle');
  return services.games.create(game.text, game.title);
}
