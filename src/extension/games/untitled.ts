import {
  type TextDocumentChangeEvent,
  type TextDocumentContentChangeEvent,
  Disposable,
  Range,
  window,
  workspace,
  WorkspaceEdit,
  type TextDocument,
} from 'vscode';
import { tabsOf } from '../host/files';
import type { GameStore } from './store';

/** After this many changes the text is copied again, so that they take little memory. */
const MOST_CHANGES = 1000;
/** Between the closing of a text and the opening of its board, no tab shows the document. */
const REOPENING_MILLISECONDS = 5000;

/** A document's last text that was not empty: a copy, and the changes since, which cost less. */
interface Kept {
  readonly copy: string;
  readonly changes: TextDocumentContentChangeEvent[];
  /** The document is empty now, so its next change does not apply to this text. */
  isEmptied?: boolean;
  forgetting?: ReturnType<typeof setTimeout>;
}

/**
 * VS Code empties an untitled document just before it opens a board on it. So the text of each is
 * remembered, and a board gets a stored game in its place.
 */
export class UntitledTexts {
  private readonly texts = new Map<string, Kept>();
  private readonly subscriptions: Disposable;

  constructor(private readonly games: GameStore) {
    for (const document of workspace.textDocuments) this.copy(document);
    this.subscriptions = Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.copy(document)),
      workspace.onDidChangeTextDocument((event) => this.follow(event)),
      workspace.onDidCloseTextDocument((document) => this.forgetSoon(document)),
    );
  }

  /** Moves the text into a stored game, which `show` opens before the document's tabs close. */
  async store(
    document: TextDocument,
    show: (stored: TextDocument) => Thenable<unknown>,
  ): Promise<TextDocument> {
    const { uri } = document;
    const text = document.getText() || textOf(this.texts.get(uri.toString()));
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

  private copy(document: TextDocument): void {
    if (!document.isUntitled) return;
    const [key, copy] = [document.uri.toString(), document.getText()];
    const kept = this.texts.get(key);
    if (kept) kept.isEmptied = true;
    if (!copy) return;
    clearTimeout(kept?.forgetting);
    this.texts.set(key, { copy, changes: [] });
  }

  private follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    const kept = this.texts.get(document.uri.toString());
    const isEmpty = document.lineCount === 1 && document.lineAt(0).text === '';
    // A change of line endings lists no changes, but moves every offset.
    const canList = kept && !kept.isEmptied && !isEmpty && contentChanges.length > 0;
    if (canList && kept.changes.length + contentChanges.length <= MOST_CHANGES)
      kept.changes.push(...contentChanges);
    else this.copy(document);
  }

  /** The next untitled document gets the same address, and must not get this text. */
  private forgetSoon({ uri }: TextDocument): void {
    const kept = this.texts.get(uri.toString());
    const forget = (): unknown => tabsOf(uri).length === 0 && this.texts.delete(uri.toString());
    if (kept) kept.forgetting = setTimeout(forget, REOPENING_MILLISECONDS);
  }
}

function textOf(kept: Kept | undefined): string {
  if (!kept) return '';
  return kept.changes.reduce(
    (text, { rangeOffset, rangeLength, text: added }) =>
      text.slice(0, rangeOffset) + added + text.slice(rangeOffset + rangeLength),
    kept.copy,
  );
}
