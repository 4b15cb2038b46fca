import { commands, window, type Disposable } from 'vscode';
import { goTo } from '../host/navigation';
import type { Services } from '../services';
import { beginTyping } from './open-game';
import { writeGame } from './write-game';

export function startSolving(services: Services): Disposable[] {
  return [commands.registerCommand('sudoku.startSolving', (resource) => start(services, resource))];
}

async function start(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  if (!target) return;
  const { document, puzzle, editor } = target;
  const clash = services.language.whyNotStart(puzzle);
  if (clash) {
    return void window
      .showWarningMessage(clash.message, 'Go to First Clash')
      .then((chosen) => chosen && goTo(document, clash.span));
  }
  const game = await writeGame(services, target, puzzle.position);
  if (editor && game === document) await beginTyping(services, document, puzzle.line);
}
