import { window, type Disposable } from 'vscode';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import type { Services } from '../services';
import { writeGame } from './write-game';

export function solve(services: Services): Disposable[] {
  return [command('sudoku.solve', (resource) => writeSolution(services, resource))];
}

async function writeSolution(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  if (!target) return;
  const next = await cancellable('Solving', (signal) =>
    services.play.solve(target.puzzle.position, signal),
  );
  if ('message' in next)
    return void (next.isFailure ? window.showWarningMessage : window.showInformationMessage)(
      next.message,
    );
  const { solved, question } = next;
  if (
    !question ||
    (await window.showWarningMessage(question, { modal: true }, 'Write One of Them'))
  )
    await writeGame(services, target, solved);
}
