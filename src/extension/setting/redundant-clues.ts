import * as vscode from 'vscode';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { isOn } from '../host/settings';
import { CHECKED_LANGUAGES, toRange } from '../host/to-vscode';
import type { Services } from '../services';

export function showRedundantClues({ setting, current }: Services): vscode.Disposable[] {
  return [
    command('sudoku.showRedundantClues', async (resource) => {
      const target = await current.findReadable(resource, 'blocks');
      if (!target) return undefined;
      const message = await cancellable('Looking for redundant clues', (signal) =>
        setting.redundantClues.toggle(target.model, target.summary, signal),
      );
      void vscode.window.showInformationMessage(message);
      return message;
    }),
  ];
}

/**
 * Fades the clues that a puzzle does not need, as other languages fade an unused variable, and adds
 * a cell's true candidates to its hover.
 */
export function fadedClues({ setting, documents }: Services): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('sudoku-clues');
  return [
    collection,
    vscode.languages.registerHoverProvider(CHECKED_LANGUAGES, {
      async provideHover(document, position) {
        if (!isOn('hover.enabled', document)) return undefined;
        const model = await documents.checkedAt(document, position.line);
        const found = model && setting.redundantClues.hoverAt(model, position);
        return found && new vscode.Hover(found.text, toRange(found.span));
      },
    }),
    setting.redundantClues.onDidChange((model) => {
      const faded = setting.redundantClues.of(model).map(({ span, message }) => ({
        range: toRange(span),
        message,
        severity: vscode.DiagnosticSeverity.Hint,
        source: 'sudoku',
        code: 'redundant-clue',
        tags: [vscode.DiagnosticTag.Unnecessary],
      }));
      const document = documents.sourceOf(model);
      if (document) collection.set(document.uri, faded);
    }),
  ];
}
