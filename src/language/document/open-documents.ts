import { Emitter } from '../events';
import type { SudokuDocument } from './document';

/** How long reading may hold the thread that all extensions share. */
const SLICE_MILLISECONDS = 4;
/** A message to or from a remote editor takes several turns of the event loop, so one is too few. */
const REST_MILLISECONDS = 5;
/** Each announcement sends the editor several messages, and an edit would queue behind them. */
const PROGRESS_MILLISECONDS = 200;

/** Lines `first` to `last` have been replaced by `count` lines. */
export interface LineChange {
  readonly first: number;
  readonly last: number;
  readonly count: number;
}

interface Entry {
  /** Set while reading goes on in slices. */
  reading?: Promise<void>;
  /** Set while progress waits to be announced. */
  progress?: ReturnType<typeof setTimeout>;
}

/** Keeps the open documents read, a slice at a time, and says when more is known about one. */
export class OpenDocuments {
  private readonly entries = new Map<SudokuDocument, Entry>();
  private readonly changed = new Emitter<SudokuDocument>();
  private readonly closed = new Emitter<SudokuDocument>();
  /** Fires after an edit, a stretch of reading or a search. */
  readonly onDidChange = this.changed.event;
  readonly onDidClose = this.closed.event;

  open(document: SudokuDocument): SudokuDocument {
    this.entries.set(document, {});
    this.startReading(document);
    return document;
  }

  edit(document: SudokuDocument, changes: readonly LineChange[]): void {
    for (const { first, last, count } of changes) document.edit(first, last, count);
    this.startReading(document);
    this.announce(document);
  }

  close(document: SudokuDocument): void {
    clearTimeout(this.entries.get(document)?.progress);
    if (this.entries.delete(document)) this.closed.fire(document);
  }

  closeAll(): void {
    for (const document of this.entries.keys()) this.close(document);
  }

  /** Resolves once it is wholly read, or closed. The next `await` may outdate that. */
  async read(document: SudokuDocument): Promise<void> {
    const entry = this.entries.get(document);
    while (entry?.reading) await entry.reading;
  }

  announce(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    clearTimeout(entry.progress);
    entry.progress = undefined;
    this.changed.fire(document);
  }

  /** For long work: announces once for all that becomes known in the next moment. */
  announceProgress(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (entry) entry.progress ??= setTimeout(() => this.announce(document), PROGRESS_MILLISECONDS);
  }

  /** The pause between two slices of long work, in which edits get through. */
  rest(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  }

  private startReading(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (entry && !readSlice(document)) entry.reading ??= this.finishReading(document, entry);
  }

  private async finishReading(document: SudokuDocument, entry: Entry): Promise<void> {
    do {
      this.announceProgress(document);
      await this.rest();
    } while (this.entries.has(document) && !readSlice(document));
    entry.reading = undefined;
    this.announce(document);
  }
}

function readSlice(document: SudokuDocument): boolean {
  const deadline = Date.now() + SLICE_MILLISECONDS;
  return document.read(() => Date.now() > deadline);
}
