import type { LineRange } from '../../text/puzzle';
import { Emitter } from '../events';
import type { LineChange } from './blocks';
import type { SudokuDocument } from './document';
import type { Pace } from './pace';

/** How long reading may hold the thread that all extensions share. */
const SLICE_MILLISECONDS = 4;
/** Each announcement sends the editor several messages, and an edit would queue behind them. */
const PROGRESS_MILLISECONDS = 200;
/** Lines this close below the screen or an edit are read with it, so a short file is never put off. */
const NEARBY_LINES = 200;

interface Entry {
  isReading?: boolean;
  /** Who waits for the text up to a line to be read. */
  readonly waiting: Set<{ line: number; isUrgent: boolean; resolve(): void }>;
  /** Set while progress waits to be announced. */
  progress?: ReturnType<typeof setTimeout>;
}

/**
 * Keeps the open documents read, a slice at a time, and says when more is known about one. While
 * the user types, it reads only as far as the screen, the edit and urgent requests need.
 */
export class OpenDocuments {
  private readonly entries = new Map<SudokuDocument, Entry>();
  private readonly changed = new Emitter<SudokuDocument>();
  private readonly closed = new Emitter<SudokuDocument>();
  /** Fires after an edit, a stretch of reading or a search. */
  readonly onDidChange = this.changed.event;
  readonly onDidClose = this.closed.event;

  constructor(private readonly pace: Pace) {}

  open(document: SudokuDocument): SudokuDocument {
    const entry: Entry = { waiting: new Set() };
    this.entries.set(document, entry);
    // The editor is busy while it opens a long text, so start slowly, as if the user were typing.
    const isLong = document.lines.count > NEARBY_LINES;
    if (isLong) this.pace.noteTyping();
    this.startReading(document, entry, isLong ? 0 : NEARBY_LINES);
    return document;
  }

  isOpen(document: SudokuDocument): boolean {
    return this.entries.has(document);
  }

  edit(document: SudokuDocument, changes: readonly LineChange[]): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    for (const change of changes) document.edit(change);
    this.pace.noteTyping();
    this.startReading(document, entry, NEARBY_LINES);
    this.announce(document);
  }

  /** Notes which of its lines are on screen. */
  scroll(document: SudokuDocument, view: LineRange): void {
    document.view = view;
    this.pace.wake();
  }

  close(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    this.entries.delete(document);
    clearTimeout(entry.progress);
    for (const waiter of entry.waiting) waiter.resolve();
    this.closed.fire(document);
    this.pace.wake();
  }

  closeAll(): void {
    for (const document of this.entries.keys()) this.close(document);
  }

  /**
   * Resolves once the document is read past `line` (by default, to its end), or is closed. Use the
   * result before the next `await`, since an edit may come in between.
   */
  read(document: SudokuDocument, line: number = Number.MAX_SAFE_INTEGER): Promise<void> {
    return this.wait(document, line, true);
  }

  /** As `read`, for what can wait until the user stops typing. */
  whenRead(document: SudokuDocument): Promise<void> {
    return this.wait(document, Number.MAX_SAFE_INTEGER, false);
  }

  announce(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    clearTimeout(entry.progress);
    entry.progress = undefined;
    this.changed.fire(document);
  }

  /** Like `announce`, but for long work: it waits a moment, and announces many results together. */
  announceProgress(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (entry) entry.progress ??= setTimeout(() => this.announce(document), PROGRESS_MILLISECONDS);
  }

  private wait(document: SudokuDocument, line: number, isUrgent: boolean): Promise<void> {
    const entry = this.entries.get(document);
    if (!entry || document.firstUnreadLine > line) return Promise.resolve();
    if (isUrgent) this.pace.wake();
    return new Promise((resolve) => entry.waiting.add({ line, isUrgent, resolve }));
  }

  private startReading(document: SudokuDocument, entry: Entry, leastLines: number): void {
    this.readSlice(document, entry, leastLines);
    if (!document.isRead && !entry.isReading) void this.finishReading(document, entry);
  }

  private async finishReading(document: SudokuDocument, entry: Entry): Promise<void> {
    entry.isReading = true;
    while (!document.isRead) {
      if (document.firstUnreadLine > this.lastLineToRead(document, entry)) await this.pace.woken();
      await this.pace.rest();
      if (!this.entries.has(document)) return;
      const [before, inUse] = [document.firstUnreadLine, lastLineInUse(document)];
      this.readSlice(document, entry);
      const after = document.firstUnreadLine;
      if (document.isRead || (before <= inUse && inUse < after)) this.announce(document);
      else if (after > before) this.announceProgress(document);
    }
    entry.isReading = false;
    this.pace.wake();
  }

  /** @param leastLines Read these however long it takes, or a game would vanish for a moment. */
  private readSlice(document: SudokuDocument, entry: Entry, leastLines = 0): void {
    const last = this.lastLineToRead(document, entry);
    const start = document.firstUnreadLine;
    const deadline = Date.now() + SLICE_MILLISECONDS;
    document.read((line) => line > last || (line > start + leastLines && Date.now() > deadline));
    for (const waiter of entry.waiting) {
      if (document.firstUnreadLine > waiter.line && entry.waiting.delete(waiter)) waiter.resolve();
    }
  }

  private lastLineToRead(document: SudokuDocument, { waiting }: Entry): number {
    if (!this.pace.isTyping) return Infinity;
    const asked = [...waiting].filter(({ isUrgent }) => isUrgent).map(({ line }) => line);
    return Math.max(lastLineInUse(document) + NEARBY_LINES, ...asked);
  }
}

function lastLineInUse({ lastEditedLine, view }: SudokuDocument): number {
  return Math.max(lastEditedLine, view.last);
}
