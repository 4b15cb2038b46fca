import {
  Disposable,
  EventEmitter,
  workspace,
  type TextDocument,
  type TextDocumentChangeEvent,
} from 'vscode';
import { SudokuDocument } from '../language/document/document';
import { rest } from './deferred';

/** How long reading may hold the thread that all extensions share. */
const SLICE_MILLISECONDS = 4;
/** Each announcement sends the editor several messages, and an edit would queue behind them. */
const PROGRESS_MILLISECONDS = 200;

interface Entry {
  readonly model: SudokuDocument;
  /** The version that the model has been told about. */
  version: number;
  /** Set while reading goes on in slices. */
  reading?: Promise<void>;
  /** Set while progress waits to be announced. */
  progress?: ReturnType<typeof setTimeout>;
}

/** The parsed form of each open document, kept up to date. Every feature reads it from here. */
export class Documents {
  private readonly entries = new Map<TextDocument, Entry>();
  private readonly changed = new EventEmitter<TextDocument>();
  /** Fires when more is known about a document: after an edit, a slice of reading or a search. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions = Disposable.from(
    this.changed,
    workspace.onDidChangeTextDocument((event) => this.noteEdit(event)),
    workspace.onDidCloseTextDocument((document) => this.entries.delete(document)),
  );

  /** What is known now. Part of a large file may still be unread. */
  get(document: TextDocument): SudokuDocument {
    return this.entryOf(document).model;
  }

  /** The current version, wholly read. Use it before the next `await`, which may outdate it. */
  async read(document: TextDocument): Promise<SudokuDocument> {
    const entry = this.entryOf(document);
    while (entry.reading) await entry.reading;
    return entry.model;
  }

  announce(document: TextDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    clearTimeout(entry.progress);
    entry.progress = undefined;
    this.changed.fire(document);
  }

  /** For long work: announces once for all that becomes known in the next moment. */
  announceProgress(document: TextDocument): void {
    const entry = this.entries.get(document);
    if (entry) entry.progress ??= setTimeout(() => this.announce(document), PROGRESS_MILLISECONDS);
  }

  dispose(): void {
    this.entries.clear();
    this.subscriptions.dispose();
  }

  private entryOf(document: TextDocument): Entry {
    const known = this.entries.get(document);
    if (known) return known;
    const lines = {
      get count(): number {
        return document.lineCount;
      },
      at: (line: number): string => document.lineAt(line).text,
    };
    const entry = { model: new SudokuDocument(lines), version: document.version };
    if (!document.isClosed) this.entries.set(document, entry);
    this.startReading(document, entry);
    return entry;
  }

  private noteEdit({ document, contentChanges }: TextDocumentChangeEvent): void {
    const entry = this.entries.get(document);
    if (!entry || entry.version === document.version) return;
    entry.version = document.version;
    for (const { range, text } of contentChanges)
      entry.model.edit(range.start.line, range.end.line, text.split('\n').length);
    this.startReading(document, entry);
    this.announce(document);
  }

  private startReading(document: TextDocument, entry: Entry): void {
    if (!readSlice(entry.model)) entry.reading ??= this.finishReading(document, entry);
  }

  private async finishReading(document: TextDocument, entry: Entry): Promise<void> {
    do {
      this.announceProgress(document);
      await rest();
    } while (this.entries.get(document) === entry && !readSlice(entry.model));
    entry.reading = undefined;
    this.announce(document);
  }
}

function readSlice(model: SudokuDocument): boolean {
  const deadline = Date.now() + SLICE_MILLISECONDS;
  return model.read(() => Date.now() > deadline);
}
