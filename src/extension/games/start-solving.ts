import { window, workspace, type Disposable, type TextDocument } from 'vscode';
import { takeOffer } from '../checking/check-solution';
import { command } from '../host/commands';
import type { Target } from '../host/current-puzzle';
import { cancellable } from '../host/progress';
import type { Services } from '../services';
import { beginTyping } from './open-game';
import { writeGame } from './write-game';

const ANYWAY = 'Start Anyway';

export function startSolving(services: Services): Disposable[] {
  const { documents, typing } = services;
  /**
   * Documents in which Start Solving turned cell typing on, so that an undo can turn it off again.
   */
  const started = new WeakMap<TextDocument, number>();

  async function start(target: Target): Promise<void> {
    const { document, puzzle, editor } = target;
    const game = await writeGame(services, target, puzzle.position);
    if (!editor || game !== document) return;
    if (!typing.isOn(document) && !puzzle.stateText) started.set(document, puzzle.line);
    await beginTyping(services, document, puzzle.line);
  }

  async function startIfSound(resource: unknown): Promise<void> {
    const target = await services.current.findReadable(resource);
    if (!target) return;
    const fault = await cancellable('Checking the puzzle', (signal) =>
      services.play.whyNotStart(target.model, target.summary, signal),
    );
    if (!fault) return start(target);
    const buttons = [fault.offer.title, ...(fault.isFinal ? [] : [ANYWAY])];
    void window.showWarningMessage(fault.message, ...buttons).then((chosen) => {
      if (chosen)
        return chosen === ANYWAY ? start(target) : takeOffer(services, target, fault.offer);
      return undefined;
    });
  }

  return [
    command('sudoku.startSolving', startIfSound),
    workspace.onDidChangeTextDocument(({ document, reason }) => {
      const line = started.get(document);
      if (line === undefined || !reason) return;
      void documents
        .read(document, line)
        .then((model) => typing.set(document, !!model.puzzleAt(line)?.stateText));
    }),
  ];
}
