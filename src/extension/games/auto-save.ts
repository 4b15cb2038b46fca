import { workspace, type Disposable, type TextDocument } from 'vscode';
import type { Services } from '../services';

/** Saves each stored game as it is played, whatever `files.autoSave` says. */
export function autoSave({ games }: Services): Disposable[] {
  const saving = new Set<TextDocument>();

  /**
   * Moves made during a save are all saved by the next one. VS Code itself reports a failed save.
   */
  async function save(document: TextDocument): Promise<void> {
    if (document.isClosed || saving.has(document)) return;
    const { version } = document;
    saving.add(document);
    try {
      await document.save();
    } finally {
      saving.delete(document);
    }
    if (document.version !== version) await save(document);
  }

  // We listen for changes, because `isDirty` can be wrong if a move was made during a save.
  for (const document of workspace.textDocuments)
    if (document.isDirty && games.holds(document.uri)) void save(document);
  return [
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && games.holds(document.uri)) void save(document);
    }),
  ];
}
