import { whyUnreadable } from '../language/checking/verdict-words';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { Emitter } from '../language/events';
import type { Hint, HintPage } from '../logic/hint';
import { isSamePosition } from '../model/moves';
import type { Position } from '../model/position';
import { isReadable, type Puzzle } from '../text/puzzle';
import type { PlayCore } from './service';

/** A hint that is being revealed, one page at a time. */
export interface HintSession {
  /** As the text stands now. */
  readonly puzzle: Puzzle;
  readonly hint: Hint;
  /** The page on show, and its index. */
  readonly shown: HintPage;
  readonly page: number;
  /** Only now may the hint be applied. */
  readonly isLastPage: boolean;
  /** What the player can do on this page. The last one dismisses the hint. */
  readonly buttons: readonly { readonly action: HintAction; readonly title: string }[];
}

/** What `sudoku.hint` returns. With `none`, the message says why there is no hint. */
export interface HintResult {
  readonly stage: 'where' | 'why' | 'applied' | 'none';
  readonly message: string;
}

/** What a request or a button leads to: a page to show, or a position to write. */
export interface HintTurn extends HintResult {
  readonly session?: HintSession;
  readonly outcome?: Position;
}

export type HintAction = 'next' | 'back' | 'pencil' | 'dismiss';

interface Entry {
  summary: Summary;
  puzzle: Puzzle;
  readonly search: AbortController;
  /** Missing while the search runs. */
  hint?: Hint;
  page: number;
}

/** Each document's hint, for as long as its position stands. */
export class HintSessions {
  private readonly entries = new Map<SudokuDocument, Entry>();
  private readonly changed = new Emitter<SudokuDocument>();
  /** Fires when a document's hint starts, turns a page, moves in the text or ends. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: PlayCore) {
    context.documents.onDidChange((document) => this.follow(document));
    context.documents.onDidClose((document) => this.end(document));
  }

  /** The document's hint; with a summary, only if the hint is for that puzzle. */
  get(document: SudokuDocument, summary?: Summary): HintSession | undefined {
    const entry = this.entries.get(document);
    if (!entry?.hint || (summary && summary.id !== entry.summary.id)) return undefined;
    const { puzzle, hint, page } = entry;
    const [shown, isLastPage] = [hint.pages[page], page === hint.pages.length - 1];
    return { puzzle, hint, shown, page, isLastPage, buttons: buttonsOf(shown, page) };
  }

  /** Each request starts a hint, turns its page or, on the last page, applies it. */
  async ask(
    document: SudokuDocument,
    summary: Summary,
    cancelled?: AbortSignal,
  ): Promise<HintTurn> {
    const puzzle = document.puzzleOf(summary);
    if (!isReadable(puzzle)) return { stage: 'none', message: whyUnreadable(puzzle) };
    const before = this.get(document, summary);
    const turned = before && this.take(document, before.shown, 'next');
    if (turned) return turned;
    const started = await this.start(document, summary, cancelled);
    return 'reason' in started ? { stage: 'none', message: started.reason } : turnOf(started);
  }

  /** A message outlives its page, and its button then does nothing, so as not to apply what nobody has read. */
  take(document: SudokuDocument, shown: HintPage, action: HintAction): HintTurn | undefined {
    const session = this.get(document);
    if (session?.shown !== shown) return undefined;
    if (action === 'dismiss') return void this.end(document);
    if (action === 'pencil') {
      const outcome = shown.offer ? session.hint.pencilled : undefined;
      return outcome && { stage: 'applied', message: 'Pencilled in the candidates.', outcome };
    }
    if (action === 'next' && session.isLastPage) {
      this.end(document);
      return { stage: 'applied', message: session.hint.message, outcome: session.hint.outcome };
    }
    const turned = this.turnTo(document, session.page + (action === 'next' ? 1 : -1));
    return turned && turnOf(turned);
  }

  /** Finds a hint and shows its first page, which says where to look. */
  async start(
    document: SudokuDocument,
    summary: Summary,
    cancelled?: AbortSignal,
  ): Promise<HintSession | { reason: string }> {
    this.end(document);
    const puzzle = document.puzzleOf(summary);
    const entry: Entry = { summary, puzzle, search: new AbortController(), page: 0 };
    const stale = entry.search.signal;
    const signal = cancelled ? AbortSignal.any([stale, cancelled]) : stale;
    this.entries.set(document, entry);
    const found = await this.context.searcher.run((tasks) => tasks.findHint(puzzle.position), {
      signal,
    });
    if (stale.aborted) return { reason: 'The puzzle changed in the meantime. Ask again.' };
    if (found?.pages.length === 0) return { reason: found.message };
    entry.hint = found;
    return this.turnTo(document, 0) ?? { reason: 'The search was cut short, so no hint is known.' };
  }

  /** Shows another page of the document's hint; one past either end is that end. */
  turnTo(document: SudokuDocument, page: number): HintSession | undefined {
    const entry = this.entries.get(document);
    if (!entry?.hint) return undefined;
    entry.page = Math.max(0, Math.min(page, entry.hint.pages.length - 1));
    this.changed.fire(document);
    return this.get(document);
  }

  end(document: SudokuDocument): void {
    this.entries.get(document)?.search.abort();
    if (this.entries.delete(document)) this.changed.fire(document);
  }

  private follow(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    const summary = document.follow(entry.summary);
    const puzzle = summary && document.puzzleOf(summary);
    if (puzzle === entry.puzzle) return;
    if (!puzzle || !isReadable(puzzle) || !isSamePosition(puzzle.position, entry.puzzle.position))
      return this.end(document);
    Object.assign(entry, { summary, puzzle });
    this.changed.fire(document);
  }
}

function buttonsOf({ next, offer }: HintPage, page: number): HintSession['buttons'] {
  return [
    { action: 'next', title: next },
    ...(offer ? [{ action: 'pencil', title: offer } as const] : []),
    ...(page > 0 ? [{ action: 'back', title: 'Back' } as const] : []),
    { action: 'dismiss', title: 'Dismiss' },
  ];
}

function turnOf(session: HintSession): HintTurn {
  const { stage, heading, text } = session.shown;
  return { stage, message: `${heading}: ${text}`, session };
}
