import { window, type Disposable } from 'vscode';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import type { Services } from '../services';
import { writeGame } from './write-game';

export function solve(services: Services): Disposable[] {
  return [command('sudoku.solve', (resource) => writeSolution(services, resource))];
}

async function writeSolution(services: Services, resource: unknown): Promise<void> {
  const { current, language } = services;
  const target = await current.findReadable(resource);
  if (!target) return;
  const { position } = target.puzzle;
  if (language.isGivenInFull(position))
    return void window.showInformationMessage('This grid has no empty cell to solve.');
  const { solved, isUnique, text } = await cancellable('Solving', (signal) =>
    language.solve(position, signal),
  );
  if (!solved) return void window.showWarningMessage(`${text} Nothing was changed.`);
  if (isUnique || (await window.showWarningMessage(text, { modal: true }, 'Write One of Them')))
    await writeGame(services, target, solved);
}
