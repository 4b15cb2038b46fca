import { Disposable, workspace, type TextDocument } from 'vscode';
import type { Services } from '../services';

/** Keys in quick succession share one save. */
const SAVE_AFTER_MILLISECONDS = 250;

/** Saves each stored game as it is played, whatever `files.autoSave` says. */
export function autoSave({ games, edits }: Services): Disposable[] {
  const timers = new Map<TextDocument, ReturnType<typeof setTimeout>>();
  function saveSoon(document: TextDocument): void {
    if (!document.isDirty || !games.holds(document.uri) || timers.has(document)) return;
    const save = (): void => {
      timers.delete(document);
      // The editor itself reports a save that fails, and keeps the text.
      void edits.run(document, () => !document.isClosed && document.isDirty && document.save());
    };
    timers.set(document, setTimeout(save, SAVE_AFTER_MILLISECONDS));
  }
  workspace.textDocuments.forEach(saveSoon);
  return [
    workspace.onDidChangeTextDocument(({ document }) => saveSoon(document)),
    new Disposable(() => timers.forEach(clearTimeout)),
  ];
}
