import { CUT_SHORT } from '../language/checking/search-words';
import { cellUnder } from '../language/document/cells';
import { SudokuDocument } from '../language/document/document';
import { Summary } from '../language/document/summary';
import { Emitter } from '../language/events';
import type { Hover } from '../language/features/hover';
import { growingCandidates, type ShownCandidates } from '../language/search/true-candidates';
import type { Position } from '../model/position';
import { Wording } from '../model/wording';
import type { Point } from '../text/write/edits';
import type { Redundancy } from './clues';
import { describeRedundancy, placeRedundant, type RedundantClue } from './redundant-words';
import type { SettingCore } from './service';

interface Entry {
  summary: Summary;
  readonly stale: AbortController;
  /** The user has been told of this very puzzle, so to ask again means to stop. */
  isTold?: boolean;
  found?: Redundancy;
  candidates?: ShownCandidates;
}

/**
 * Each document's puzzle whose redundant clues and true candidates are on show. They are found
 * again as it is edited.
 */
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
    const shown = this.entries.get(document);
    if (shown?.summary === summary && (shown.isTold || this.of(document).length > 0)) {
      this.hide(document);
      return 'The redundant clues and true candidates are no longer shown.';
    }
    const { position } = document.puzzleOf(summary);
    const entry = await this.find(document, summary, signal);
    if (!entry.found) return CUT_SHORT;
    entry.isTold = true;
    return describeRedundancy(position, entry.found, this.of(document).length);
  }

  of(document: SudokuDocument): RedundantClue[] {
    const entry = this.entries.get(document);
    if (!entry?.found || !document.list.has(entry.summary)) return [];
    return placeRedundant(document.lines, document.puzzleOf(entry.summary), entry.found);
  }

  /** The true candidates of the cell at a point, as far as they are known by now. */
  hoverAt(document: SudokuDocument, point: Point): Hover | undefined {
    const { summary, candidates } = this.entries.get(document) ?? {};
    if (!candidates || !summary || document.summaryAt(point.line, point.character) !== summary)
      return undefined;
    const puzzle = document.puzzleOf(summary);
    const under = cellUnder(puzzle, point);
    if (!under || puzzle.position.givens[under.cell]) return undefined;
    return { text: describeCandidates(puzzle.position, candidates, under.cell), span: under.span };
  }

  private hide(document: SudokuDocument): void {
    this.entries.get(document)?.stale.abort();
    if (this.entries.delete(document)) this.changed.fire(document);
  }

  private async find(
    document: SudokuDocument,
    summary: Summary,
    cancelled?: AbortSignal,
  ): Promise<Entry> {
    this.hide(document);
    const entry: Entry = { summary, stale: new AbortController() };
    this.entries.set(document, entry);
    const { position } = document.puzzleOf(summary);
    const signal = AbortSignal.any([entry.stale.signal, ...(cancelled ? [cancelled] : [])]);
    entry.found = await this.context.searcher.run((tasks) => tasks.findRedundant(position), {
      signal,
    });
    // A failure has been reported, and leaves the hover as it was.
    this.findCandidates(entry, position).catch(() => {});
    this.changed.fire(document);
    return entry;
  }

  private async findCandidates(entry: Entry, position: Position): Promise<void> {
    if (!entry.found) return;
    const { searcher } = this.context;
    const growing = growingCandidates(
      searcher,
      position,
      entry.found.solutions,
      entry.stale.signal,
    );
    for await (const candidates of growing) entry.candidates = candidates;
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
    else entry.stale.abort();
    this.changed.fire(document);
  }
}

function describeCandidates(position: Position, candidates: ShownCandidates, cell: number): string {
  const words = new Wording(position);
  const [found, undecided] = [candidates.found[cell], candidates.undecided[cell]];
  const known = `True candidates of ${words.cell(cell)}: ${found ? words.digits(found, 'and') : 'none'}`;
  if (!undecided) return `${known}.`;
  const cause = candidates.isSearching ? 'The search goes on' : 'The time ran out';
  return `${known} so far. ${cause} for ${words.digits(undecided, 'and')}.`;
}
