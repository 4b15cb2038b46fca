import { Disposable, EventEmitter, workspace, type TextDocument } from 'vscode';
import type { HintPlan, HintStage, NoHint } from '../../language/features/hints';
import { isSamePosition } from '../../model/moves';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { SearchClient } from '../../worker/client';
import type { Documents } from '../documents';

/** A hint that is being revealed. */
export interface Session {
  /** As the text stands now. */
  readonly puzzle: Puzzle;
  readonly plan: HintPlan;
  readonly shown: HintStage;
}

interface Entry {
  puzzle: Puzzle;
  readonly search: AbortController;
  /** Missing while the search runs. */
  revealed?: Omit<Session, 'puzzle'>;
}

/** Each document's hint, for as long as its position stands. */
export class HintSessions {
  private readonly entries = new Map<TextDocument, Entry>();
  private readonly changed = new EventEmitter<TextDocument>();
  /** Fires when a document's hint starts, advances, moves in the text or ends. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly documents: Documents,
    private readonly worker: SearchClient,
  ) {
    this.subscriptions = Disposable.from(
      this.changed,
      documents.onDidChange((document) => this.follow(document)),
      workspace.onDidCloseTextDocument((document) => this.end(document)),
    );
  }

  /** The document's hint; with a puzzle, only if the hint is for that one. */
  get(document: TextDocument, puzzle?: Puzzle): Session | undefined {
    const entry = this.entries.get(document);
    if (!entry?.revealed || (puzzle && !isSamePuzzle(puzzle, entry.puzzle))) return undefined;
    return { puzzle: entry.puzzle, ...entry.revealed };
  }

  /** Finds a hint and reveals where to look. */
  async start(document: TextDocument, puzzle: Puzzle): Promise<Session | NoHint> {
    this.end(document);
    const entry: Entry = { puzzle, search: new AbortController() };
    const { signal } = entry.search;
    this.entries.set(document, entry);
    const plan = await this.worker.run((tasks) => tasks.planHint(puzzle.position), { signal });
    if (signal.aborted) return { reason: 'The puzzle changed in the meantime. Ask again.' };
    if (plan && 'where' in plan) return this.reveal(document, entry, plan, plan.where);
    this.end(document);
    return plan ?? { reason: 'The search was cut short, so no hint is known.' };
  }

  /** Reveals the reasoning of a hint that has been started. */
  explain(document: TextDocument, { puzzle, plan }: Session): Session {
    const entry: Entry = { puzzle, search: new AbortController() };
    this.entries.set(document, entry);
    return this.reveal(document, entry, plan, plan.why);
  }

  end(document: TextDocument): void {
    this.entries.get(document)?.search.abort();
    if (this.entries.delete(document)) this.changed.fire(document);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private reveal(document: TextDocument, entry: Entry, plan: HintPlan, shown: HintStage): Session {
    entry.revealed = { plan, shown };
    this.changed.fire(document);
    return { puzzle: entry.puzzle, plan, shown };
  }

  private follow(document: TextDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    const { line, start } = entry.puzzle.givensText.rows[0];
    const now = this.documents.get(document).puzzleAt(line, start);
    if (now === entry.puzzle) return;
    if (!now || !isReadable(now) || !isSamePosition(now.position, entry.puzzle.position))
      return this.end(document);
    entry.puzzle = now;
    this.changed.fire(document);
  }
}

function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return a.line === b.line && isSamePosition(a.position, b.position);
}
