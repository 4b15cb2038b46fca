import type { LineRange, Puzzle } from '../../text/puzzle';
import type { Lines, TextEdit } from '../../text/write/edits';
import { LARGE_COLLECTION } from '../checking/verdict';
import { Blocks, type StoredBlock, type LineChange, type ShouldPause } from './blocks';
import { Excerpts } from './excerpts';
import type { TextSource } from './scan';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { firstWhere } from './sorted';
import { Summary } from './summary';
import { SummaryList } from './summary-list';

/**
 * The puzzles of a text that is being edited. It keeps a summary of each; an edit makes it read
 * only the blocks that were touched, and a whole puzzle is read again when a feature asks for it.
 */
export class SudokuDocument {
  /** Where the last edit was. Reading, problems and searches near it go first. */
  lastEditedLine = 0;
  /** The lines on screen, which go first too. */
  view: LineRange = { first: 0, last: 0 };
  settings = DEFAULT_SETTINGS;
  readonly list = new SummaryList();
  private readonly blocks: Blocks;
  private summarised = 0;

  constructor(readonly lines: TextSource) {
    this.blocks = new Blocks(lines, this.list, (block, puzzles) => this.summarise(block, puzzles));
  }

  /** Those read so far, in order. */
  get summaries(): readonly Summary[] {
    return this.list.all;
  }

  /** `Infinity` once all is read. */
  get firstUnreadLine(): number {
    return this.blocks.firstUnread;
  }

  get isRead(): boolean {
    return this.firstUnreadLine === Infinity;
  }

  /** Whether its puzzles stand in a text of another kind, such as Markdown. */
  get isEmbedded(): boolean {
    return this.lines.parts !== undefined;
  }

  configure(settings: Settings): void {
    if (settings.mistakes !== this.settings.mistakes) {
      for (const summary of this.list.troubled) {
        if (settings.mistakes) summary.revealMistakes();
        else summary.hideMistakes();
      }
    }
    this.settings = settings;
  }

  edit(change: LineChange): void {
    this.blocks.edit(change);
    this.lastEditedLine = change.first;
  }

  /** Reads what is unread until `shouldPause` says so. Returns whether all is read. */
  read(shouldPause: ShouldPause = () => false): boolean {
    while (!this.isRead) {
      if (shouldPause(this.firstUnreadLine)) return false;
      this.blocks.readOn(shouldPause);
    }
    this.list.forgetReplaced();
    this.summarised = 0;
    return true;
  }

  /** The summaries of the puzzles that reach into these lines, up to a limit. */
  summariesIn({ first, last }: LineRange, most: number): Summary[] {
    const start = firstWhere(this.summaries, ({ lastLine }) => lastLine >= first);
    return this.summaries.slice(start, start + most).filter(({ firstLine }) => firstLine <= last);
  }

  /**
   * The puzzle under a cursor, or the nearest one. Undefined if there is none, if the line has not
   * been read yet, or if it is outside the embedded parts and their fences.
   */
  summaryAt(line: number, character: number = 0): Summary | undefined {
    if (!this.blocks.isReadAt(line)) return undefined;
    const part = this.lines.parts?.find(({ first, last }) => first - 1 <= line && line <= last + 1);
    if (!part) return this.isEmbedded ? undefined : this.nearest(line, character);
    const summary = this.nearest(Math.max(part.first, Math.min(line, part.last)), character);
    const isInPart = summary && part.first <= summary.line && summary.line <= part.last;
    return isInPart ? summary : this.summariesIn(part, 1).at(0);
  }

  puzzleAt(line: number, character: number = 0): Puzzle | undefined {
    const summary = this.summaryAt(line, character);
    return summary && this.puzzleOf(summary);
  }

  /**
   * The current summary of a puzzle from before some edits. Undefined if its givens or rules have
   * changed.
   */
  follow(before: Summary): Summary | undefined {
    if (this.list.has(before)) return before;
    const same = this.summaries.filter((summary) => summary.isSamePuzzle(before));
    return same.length === 1 ? same[0] : same.find(({ id }) => id === before.id);
  }

  /** The whole puzzle behind one of the current summaries. */
  puzzleOf(summary: Summary): Puzzle {
    const block = summary.block as StoredBlock;
    return this.blocks.puzzlesOf(block)[block.summaries?.indexOf(summary) ?? 0];
  }

  /** The text that a line is read with: all of it, or only the embedded part that it is in. */
  textAround(line: number): Lines {
    const { lines } = this;
    const part = lines.parts?.find(({ last }) => line <= last);
    if (!part) return lines;
    return { count: part.last + 1, at: (other) => (other < part.first ? '' : lines.at(other)) };
  }

  /** Adapts edits to the surrounding text, such as Markdown. Undefined if they would damage it. */
  fit(edits: readonly TextEdit[]): readonly TextEdit[] | undefined {
    const { lines } = this;
    const fitted =
      lines instanceof Excerpts ? edits.flatMap((edit) => lines.fit(edit) ?? []) : edits;
    return fitted.length === edits.length ? fitted : undefined;
  }

  /** Whether playing it means a copy: it is one of several, or in text that we never rewrite. */
  needsCopy({ form }: Puzzle): boolean {
    return this.isEmbedded || form === 'foreign' || (form !== 'game' && this.summaries.length > 1);
  }

  /** The puzzle that contains a line, or else the one whose block does, as for a title. */
  private nearest(line: number, character: number): Summary | undefined {
    const { summaries } = this;
    let index = firstWhere(summaries, ({ lastLine }) => lastLine >= line);
    if (index === summaries.length || (summaries[index].block.start > line && index > 0)) index--;
    // Several puzzles can share a line, as in JSON or side by side.
    for (let next = index + 1; summaries[next]?.firstLine <= line; next++) {
      const row = this.puzzleOf(summaries[next]).givensText.rows.find((it) => it.line === line);
      if (row && row.start > character) break;
      if (row) index = next;
    }
    return summaries[index];
  }

  private summarise(block: StoredBlock, puzzles: readonly Puzzle[]): Summary[] {
    const sinceStart = this.lastEditedLine - block.start;
    const isEdited = sinceStart >= 0 && sinceStart < block.lineCount;
    return puzzles.map((puzzle) => {
      const inBulk = ++this.summarised > LARGE_COLLECTION && !isEdited;
      const summary = new Summary(block, puzzle, inBulk);
      this.list.passOnTo(summary);
      return summary;
    });
  }
}
