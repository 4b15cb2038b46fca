import { Disposable, Range, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import { tabsOf } from '../host/files';
import { LANGUAGE } from '../host/to-vscode';
import type { GameStore } from './store';

/** A pasted grid may still be plain text, but a long text is not worth a copy at every key. */
const MAX_OTHER_LINES = 1000;
/** Between the closing of a text and the opening of its board, no tab shows the document. */
const REOPENING_MILLISECONDS = 5000;

/**
 * Some versions of VS Code empty an untitled document before they open a board on it. So the text
 * of each is remembered, and a board gets a stored game in its place.
 */
export class UntitledTexts {
  private readonly texts = new Map<string, string>();
  private readonly subscriptions: Disposable;

  constructor(private readonly games: GameStore) {
    const remember = (document: TextDocument): void => {
      const { isUntitled, languageId, lineCount, uri } = document;
      if (!isUntitled || (languageId !== LANGUAGE && lineCount > MAX_OTHER_LINES)) return;
      const text = document.getText();
      if (text) this.texts.set(uri.toString(), text);
    };
    // The next untitled document gets the same address, and must not get this text.
    const forgetSoon = ({ isUntitled, uri }: TextDocument): void => {
      const forget = (): unknown => tabsOf(uri).length === 0 && this.texts.delete(uri.toString());
      if (isUntitled) setTimeout(forget, REOPENING_MILLISECONDS);
    };
    workspace.textDocuments.forEach(remember);
    this.subscriptions = Disposable.from(
      workspace.onDidOpenTextDocument(remember),
      workspace.onDidCloseTextDocument(forgetSoon),
      workspace.onDidChangeTextDocument(({ document }) => remember(document)),
    );
  }

  /** Moves the text into a stored game, which `show` opens before the document's tabs close. */
  async store(
    document: TextDocument,
    show: (stored: TextDocument) => Thenable<unknown>,
  ): Promise<TextDocument> {
    const { uri } = document;
    const text = document.getText() || (this.texts.get(uri.toString()) ?? '');
    const stored = await this.games.create(text);
    await show(stored);
    // Only an empty one closes without a question.
    const emptying = new WorkspaceEdit();
    emptying.delete(uri, new Range(0, 0, document.lineCount, 0));
    if (document.getText() === text) await workspace.applyEdit(emptying);
    await window.tabGroups.close(tabsOf(uri));
    this.texts.delete(uri.toString());
    return stored;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
