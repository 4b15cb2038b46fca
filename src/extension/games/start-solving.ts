import { commands, type Disposable } from 'vscode';
import { playedText } from '../../text/puzzle';
import { writeGame } from './write-game';
import { goTo } from '../host/navigation';
import type { Services } from '../services';

export function startSolving(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.startSolving', (resource?: unknown) =>
      start(services, resource),
    ),
  ];
}

async function start(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  const game = target && (await writeGame(services, target, target.puzzle.position));
  if (!game || (!target.editor && game.document === target.document)) return;
  const puzzle = (await services.documents.read(game.document)).puzzleAt(game.line);
  const firstEmpty =
    puzzle && playedText(puzzle).spanOf(Math.max(0, puzzle.position.grid.indexOf(0)));
  if (firstEmpty) await goTo(game.document, firstEmpty);
  await services.typing.set(game.document, true);
}
