import { LRUCache } from 'lru-cache';
import type { Puzzle } from '../../text/puzzle';
import { movedContext, START_OF_TEXT, type ReaderState } from '../../text/reader';
import { scanBlocks, type TextSource } from './scan';
import { firstWhere, replaceRange } from './sorted';
import type { Summary } from './summary';
import type { SummaryList } from './summary-list';

/** Lines that can be read again by themselves, given their context. */
export interface StoredBlock {
  start: number;
  readonly lineCount: number;
  readonly lookahead: number;
  context: ReaderState;
  /** Undefined until it is read. */
  summaries: Summary[] | undefined;
}

/** Lines `first` to `last` have been replaced by `count` lines. */
export interface LineChange {
  readonly first: number;
  readonly last: number;
  readonly count: number;
}

/** Asked before each block, with the line on which that starts. */
export type ShouldPause = (line: number) => boolean;

/** A text cut into blocks, so that after an edit only the blocks that it touches are read again. */
export class Blocks {
  private readonly all: StoredBlock[] = [];
  private readonly unread = new Set<StoredBlock>();
  private readonly cache = new LRUCache<StoredBlock, { start: number; puzzles: Puzzle[] }>({
    max: 600,
  });
  /**
   * The furthest that any block looked past its end. An edit can affect blocks this far above it.
   */
  private longestLookahead = 0;

  constructor(
    private readonly source: TextSource,
    private readonly list: SummaryList,
    private readonly summarise: (block: StoredBlock, puzzles: readonly Puzzle[]) => Summary[],
  ) {
    this.replace(0, 0, [unreadBlock(0, source.count, START_OF_TEXT)]);
  }

  /** The line on which reading has to go on; `Infinity` once all is read. */
  get firstUnread(): number {
    let first = Infinity;
    for (const { start } of this.unread) first = Math.min(first, start);
    return first;
  }

  isReadAt(line: number): boolean {
    return this.unread.size === 0 || !this.unread.has(this.all[this.indexAt(line)]);
  }

  edit({ first, last, count }: LineChange): void {
    const { all } = this;
    let from = this.indexAt(first);
    const to = this.indexAt(last);
    for (let at = from - 1; at >= 0 && endOf(all[at]) + this.longestLookahead > first; at--)
      if (endOf(all[at]) + all[at].lookahead > first) from = at;
    const growth = count - (last - first + 1);
    const { start, context } = all[from];
    this.replace(from, to + 1, [unreadBlock(start, endOf(all[to]) - start + growth, context)]);
    // Most neighbours have the same context, which then is moved only once.
    let [before, after] = [START_OF_TEXT, START_OF_TEXT];
    for (let at = from + 1; growth !== 0 && at < all.length; at++) {
      const block = all[at];
      if (block.context !== before)
        [before, after] = [block.context, movedContext(block.context, last, growth)];
      block.start += growth;
      block.context = after;
    }
  }

  /**
   * Reads from the first unread line until it reaches a block that is still valid, or must pause.
   */
  readOn(shouldPause: ShouldPause): void {
    const { all } = this;
    const from = this.indexAt(this.firstUnread);
    const fresh: StoredBlock[] = [];
    let { start: line, context } = all[from];
    let to = from;
    scanBlocks(this.source, line, context, ({ puzzles, lineCount, lookahead, next }) => {
      const block: StoredBlock = {
        start: line,
        lineCount,
        lookahead,
        context,
        summaries: undefined,
      };
      block.summaries = this.summarise(block, puzzles);
      this.longestLookahead = Math.max(this.longestLookahead, lookahead);
      // The first blocks are those of the edit, whose puzzles are asked for next.
      if (fresh.push(block) <= 2) this.remember(block, puzzles);
      line += lineCount;
      context = next;
      while (to < all.length && all[to].start < line) to++;
      if (all[to]?.start !== line) return !shouldPause(line);
      if (all[to].summaries && all[to].context === context) return false;
      to++;
      return !shouldPause(line);
    });
    const rest = (all[to]?.start ?? this.source.count) - line;
    if (rest > 0) fresh.push(unreadBlock(line, rest, context));
    this.replace(from, to, fresh);
  }

  /** A block's puzzles in full: from the cache, or else by reading the block again. */
  puzzlesOf(block: StoredBlock): Puzzle[] {
    const cached = this.cache.get(block);
    if (cached?.start === block.start) return cached.puzzles;
    let puzzles: Puzzle[] = [];
    scanBlocks(this.source, block.start, block.context, (scanned) => {
      puzzles = scanned.puzzles;
      return false;
    });
    this.remember(block, puzzles);
    return puzzles;
  }

  /** Puts fresh blocks in the place of those from `from` to before `to`. */
  private replace(from: number, to: number, fresh: readonly StoredBlock[]): void {
    const summaries = fresh.flatMap((block) => block.summaries ?? []);
    this.list.replace(fresh[0].start, this.all[to]?.start ?? Infinity, summaries);
    for (const block of replaceRange(this.all, from, to, fresh)) {
      this.cache.delete(block);
      this.unread.delete(block);
    }
    for (const block of fresh) if (!block.summaries) this.unread.add(block);
  }

  private remember(block: StoredBlock, puzzles: Puzzle[]): void {
    this.cache.set(block, { start: block.start, puzzles });
  }

  private indexAt(line: number): number {
    const index = firstWhere(this.all, (block) => endOf(block) > line);
    return Math.min(this.all.length - 1, index);
  }
}

function unreadBlock(start: number, lineCount: number, context: ReaderState): StoredBlock {
  return { start, lineCount, lookahead: 0, context, summaries: undefined };
}

function endOf({ start, lineCount }: StoredBlock): number {
  return start + lineCount;
}
