import { commands, window, type Disposable } from 'vscode';
import { CUT_SHORT, describeAmbiguity, describeNoSolution } from '../language/checking/findings';
import { describeBrokenRules } from '../model/conflict-words';
import type { Digits } from '../model/digits';
import { NO_MARKS } from '../model/houses';
import type { Position } from '../model/position';
import { writeGame } from './games';
import type { Services } from './services';

export function solve(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.solve', (resource?: unknown) =>
      writeSolution(services, resource),
    ),
  ];
}

async function writeSolution(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  if (!target) return;
  const { position } = target.puzzle;
  if (!position.givens.includes(0) && describeBrokenRules(position, position.givens) === '') {
    void window.showInformationMessage('This grid is already solved.');
    return;
  }
  const grid = await chooseSolution(services, position);
  if (grid) await writeGame(services, target, { ...position, grid, marks: NO_MARKS });
}

async function chooseSolution(
  { worker }: Services,
  { givens, grid }: Position,
): Promise<Digits | undefined> {
  const found = await worker.run((tasks) => tasks.solve(givens));
  if (!found) {
    void window.showWarningMessage(CUT_SHORT);
    return undefined;
  }
  if (found.count === 0) {
    void window.showWarningMessage(`${describeNoSolution(givens)} Nothing was changed.`);
    return undefined;
  }
  if (found.count === 1) return found.solution;
  if (
    !(await window.showWarningMessage(
      describeAmbiguity(found.differs),
      { modal: true },
      'Write One of Them',
    ))
  )
    return undefined;
  // Of several solutions, one that keeps the player's entries is the one they were heading for.
  const played = await worker.run((tasks) =>
    tasks.solve(grid.map((digit, cell) => givens[cell] || digit)),
  );
  return played?.count ? played.solution : found.solution;
}
