import { Disposable, Range, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import { tabsOf } from '../host/files';
import type { GameStore } from './store';

/** The text is remembered after this pause. Nobody can type and then use Reopen With any faster. */
const PAUSE_MILLISECONDS = 200;
/** Between the closing of a text and the opening of its board, no tab shows the document. */
const REOPENING_MILLISECONDS = 5000;

/**
 * VS Code empties an untitled document just before it opens a board on it. So the text of each is
 * remembered whenever the typing pauses, and a board gets a stored game in its place.
 */
export class UntitledTexts {
  private readonly texts = new Map<string, string>();
  private readonly subscriptions: Disposable;

  constructor(private readonly games: GameStore) {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const remember = (): void => {
      for (const document of workspace.textDocuments) {
        const text = document.isUntitled && document.getText();
        if (text) this.texts.set(document.uri.toString(), text);
      }
    };
    const rememberSoon = ({ isUntitled }: TextDocument): void => {
      if (!isUntitled) return;
      if (!pause) remember();
      clearTimeout(pause);
      pause = setTimeout(() => {
        pause = undefined;
        remember();
      }, PAUSE_MILLISECONDS);
    };
    // The next untitled document gets the same address, and must not get this text.
    const forgetSoon = ({ isUntitled, uri }: TextDocument): void => {
      const forget = (): unknown => tabsOf(uri).length === 0 && this.texts.delete(uri.toString());
      if (isUntitled) setTimeout(forget, REOPENING_MILLISECONDS);
    };
    remember();
    this.subscriptions = Disposable.from(
      workspace.onDidOpenTextDocument(rememberSoon),
      workspace.onDidChangeTextDocument(({ document }) => rememberSoon(document)),
      workspace.onDidCloseTextDocument(forgetSoon),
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
    // Empty it first: VS Code asks before it closes an untitled document that has text.
    const emptying = new WorkspaceEdit();
    emptying.delete(uri, new Range(0, 0, document.lineCount, 0));
    if (document.getText() === text) await workspace.applyEdit(emptying);
    await window.tabGroups.close(tabsOf(uri));
    this.texts.delete(uri.toString());
    return stored;
  }

  /**
   * Recovers the text if opening the board is what activated the extension, so nothing was
   * remembered. VS Code gives that text only to a binary custom editor, so we register as one until
   * it arrives.
   */
  async rescue(viewType: string): Promise<TextDocument> {
    let text = '';
    let pose: Disposable | undefined;
    const panel = await new Promise<Disposable>((resolve) => {
      pose = window.registerCustomEditorProvider(viewType, {
        openCustomDocument: (uri, { untitledDocumentData }) => {
          text = new TextDecoder().decode(untitledDocumentData);
          return { uri, dispose: () => {} };
        },
        resolveCustomEditor: (_: unknown, opened: Disposable) => resolve(opened),
      });
    });
    const stored = await this.games.create(text);
    panel.dispose();
    pose?.dispose();
    return stored;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
