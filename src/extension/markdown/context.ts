import { commands, window, type Disposable } from 'vscode';
import { deferred } from '../host/deferred';
import type { Services } from '../services';

/** Tells the menus when the cursor is in a puzzle's block, where some commands work too. */
export function markdownContext({ documents }: Services): Disposable[] {
  let wasInBlock = false;
  const update = deferred(() => {
    const editor = window.activeTextEditor;
    const model = editor && documents.known(editor.document);
    const isInBlock = !!(
      editor &&
      model?.isEmbedded &&
      model.summaryAt(editor.selection.start.line)
    );
    if (isInBlock !== wasInBlock)
      void commands.executeCommand('setContext', 'sudoku.inBlock', isInBlock);
    wasInBlock = isInBlock;
  });
  update.request();
  return [
    update,
    documents.onDidChange(update.request),
    window.onDidChangeActiveTextEditor(update.request),
    window.onDidChangeTextEditorSelection(update.request),
  ];
}
