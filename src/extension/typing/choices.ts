import { Disposable, workspace, type Memento, type TextDocument, type Uri } from 'vscode';
import type { PlayService } from '../../play/service';
import type { GameStore } from '../games/store';
import type { Documents } from '../host/documents';
import { LANGUAGE } from '../host/to-vscode';

const KEY = 'cellTyping';
const MAX_REMEMBERED = 200;

type Remembered = [address: string, on: boolean][];

/** In which documents cell typing is on. A game opens with it on, and any other file as it was left. */
export class TypingChoices {
  /** Settled when a document is first asked about, so that no edit switches the mode. */
  private readonly open = new WeakMap<TextDocument, boolean>();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly play: PlayService,
    private readonly documents: Documents,
    private readonly games: GameStore,
    private readonly memory: Memento,
  ) {
    this.subscriptions = Disposable.from(
      workspace.onDidSaveTextDocument((document) => this.followSaveAs(document)),
      workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) void this.remember(newUri, this.recall(oldUri));
      }),
      // The next untitled document gets the same name.
      workspace.onDidCloseTextDocument(({ uri, isUntitled }) => isUntitled && this.remember(uri)),
    );
  }

  isOn(document: TextDocument): boolean {
    if (document.languageId !== LANGUAGE) return false;
    const { uri } = document;
    const on =
      this.open.get(document) ??
      (this.isGame(document) || (this.recall(uri) ?? this.games.holds(uri)));
    this.open.set(document, on);
    return on;
  }

  set(document: TextDocument, on: boolean): void {
    this.open.set(document, on);
    void this.remember(document.uri, on);
  }

  /** Without a choice, it forgets the file. */
  async remember(uri: Uri, on?: boolean): Promise<void> {
    if (on === this.recall(uri)) return;
    const others = this.all().filter(([address]) => address !== uri.toString());
    const latest = on === undefined ? [] : [[uri.toString(), on]];
    await this.memory.update(KEY, [...latest, ...others].slice(0, MAX_REMEMBERED));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private recall(uri: Uri): boolean | undefined {
    return this.all().find(([address]) => address === uri.toString())?.[1];
  }

  private all(): Remembered {
    return this.memory.get<Remembered>(KEY, []);
  }

  private isGame(document: TextDocument): boolean {
    const model = this.documents.get(document);
    const first = model.puzzleAt(0);
    return !!first && this.play.isInPlay(model.lines, first);
  }

  /** Save As makes a new document, and only its text tells where it came from. */
  private followSaveAs(saved: TextDocument): void {
    if (saved.languageId !== LANGUAGE || this.recall(saved.uri) !== undefined) return;
    const isSource = (other: TextDocument): boolean =>
      other !== saved && this.open.get(other) === true && other.getText() === saved.getText();
    if (workspace.textDocuments.some(isSource)) this.set(saved, true);
  }
}
