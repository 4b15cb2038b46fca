import { CUT_SHORT } from '../language/checking/search-words';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { Emitter } from '../language/events';
import { nameOfCell } from '../model/shape';
import { countOf } from '../model/words';
import type { Span } from '../text/problem';
import type { SettingCore } from './service';

export interface RedundantClue {
  readonly cell: number;
  readonly span: Span;
  readonly message: string;
}

interface Entry {
  summary: Summary;
  readonly stale: AbortController;
  cells: readonly number[];
}

/** Each document's puzzle whose redundant clues are on show. They are found again as it is edited. */
export class RedundantClues {
  private readonly entries = new Map<SudokuDocument, Entry>();
  private readonly changed = new Emitter<SudokuDocument>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: SettingCore) {
    context.documents.onDidChange((document) => this.follow(document));
    context.documents.onDidClose((document) => this.hide(document));
  }

  /** Shows a puzzle's redundant clues or, if they are on show, hides them. Says what it did. */
  async toggle(document: SudokuDocument, summary: Summary, signal?: AbortSignal): Promise<string> {
    if (this.entries.get(document)?.summary === summary && this.of(document).length > 0) {
      this.hide(document);
      return 'The redundant clues are no longer faded.';
    }
    const found = await this.find(document, summary, signal);
    if (typeof found === 'string') return found;
    if (found.length === 0) return 'No clue is redundant: each is needed for a single solution.';
    const count = countOf(found.length, 'clue is', 'clues are');
    return `${count} redundant, and now faded. Any one of them can go; a quick fix removes it.`;
  }

  of(document: SudokuDocument): RedundantClue[] {
    const entry = this.entries.get(document);
    if (!entry?.cells.length || !document.list.has(entry.summary)) return [];
    const { position, givensText } = document.puzzleOf(entry.summary);
    return entry.cells.flatMap((cell) => {
      const span = givensText.spanOf(cell);
      const clue = `The ${position.symbols[position.givens[cell]]} in ${nameOfCell(position.rules.shape, cell)}`;
      return span ? { cell, span, message: `${clue} is redundant: the other clues force it.` } : [];
    });
  }

  private hide(document: SudokuDocument): void {
    this.entries.get(document)?.stale.abort();
    if (this.entries.delete(document)) this.changed.fire(document);
  }

  private async find(
    document: SudokuDocument,
    summary: Summary,
    cancelled?: AbortSignal,
  ): Promise<readonly number[] | string> {
    this.hide(document);
    const entry: Entry = { summary, stale: new AbortController(), cells: [] };
    this.entries.set(document, entry);
    const { position } = document.puzzleOf(summary);
    const signal = AbortSignal.any([entry.stale.signal, ...(cancelled ? [cancelled] : [])]);
    const found = await this.context.searcher.run((tasks) => tasks.findRedundant(position), {
      signal,
    });
    if (typeof found === 'object') entry.cells = found;
    this.changed.fire(document);
    return found ?? CUT_SHORT;
  }

  private follow(document: SudokuDocument): void {
    const entry = this.entries.get(document);
    if (!entry) return;
    const same = document.follow(entry.summary);
    const edited = same ?? document.summaryAt(entry.summary.line);
    if (!edited) return this.hide(document);
    if (same) entry.summary = same;
    // A failure has been reported, and leaves no clue faded.
    else if (edited.errorCount === 0) this.find(document, edited).catch(() => {});
    this.changed.fire(document);
  }
}
