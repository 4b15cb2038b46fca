import type { Puzzle } from '../../text/puzzle';
import { LineReader } from '../../text/reader';
import type { Lines } from '../../text/write/edits';
import { LARGE_COLLECTION } from '../checking/verdict';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { firstWhere, replaceRange } from './sorted';
import { Summary } from './summary';
import { SummaryList } from './summary-list';

interface Block {
  start: number;
  lineCount: number;
  /** How many lines past its end were seen before it was cut; an edit there may move the cut. */
  readonly lookahead: number;
  /** Undefined until it is read. */
  summaries: Summary[] | undefined;
}

const MAX_CACHED_BLOCKS = 600;
const MAX_INHERITED = 50;

/**
 * The puzzles of a text that is being edited. It keeps a summary of each; an edit makes it read
 * only the blocks that were touched, and a whole puzzle is read again when a feature asks for it.
 */
export class SudokuDocument {
  /** Where the last edit was. Problems and searches near it go first. */
  lastEditedLine = 0;
  settings = DEFAULT_SETTINGS;
  readonly list = new SummaryList();
  private readonly blocks: Block[] = [];
  private readonly unread = new Set<Block>();
  private replaced: Summary[] = [];
  private readonly cache = new Map<object, { start: number; puzzles: Puzzle[] }>();

  constructor(readonly lines: Lines) {
    this.replace(0, 0, [unreadBlock(0, lines.count)]);
  }

  /** Those read so far, in order. */
  get summaries(): readonly Summary[] {
    return this.list.all;
  }

  get isRead(): boolean {
    return this.unread.size === 0;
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

  /** Notes that lines `first` to `last` have been replaced by `count` lines. */
  edit(first: number, last: number, count: number): void {
    const { blocks } = this;
    let from = this.blockIndexAt(first);
    const to = this.blockIndexAt(last);
    while (from > 0 && endOf(blocks[from - 1]) + blocks[from - 1].lookahead > first) from--;
    const growth = count - (last - first + 1);
    const { start } = blocks[from];
    this.replace(from, to + 1, [unreadBlock(start, endOf(blocks[to]) - start + growth)]);
    if (growth !== 0)
      for (let index = from + 1; index < blocks.length; index++) blocks[index].start += growth;
    this.lastEditedLine = first;
  }

  /** Reads what is unread until `shouldPause` says so. Returns whether all is read. */
  read(shouldPause: () => boolean = () => false): boolean {
    while (!this.isRead) {
      const first = [...this.unread].reduce((a, b) => (a.start < b.start ? a : b));
      if (!this.readFrom(this.blockIndexAt(first.start), shouldPause)) return false;
    }
    this.replaced = [];
    return true;
  }

  /** The index of the summary at a line: the one around it, else the one that its text leads to. */
  indexAt(line: number): number {
    const { summaries } = this;
    const next = firstWhere(summaries, ({ lastLine }) => lastLine >= line);
    const inPrevious =
      next === summaries.length || (summaries[next].block.start > line && next > 0);
    return inPrevious ? next - 1 : next;
  }

  /** The puzzle under a cursor, or the nearest one. Undefined only if there is no puzzle. */
  summaryAt(line: number, character: number = 0): Summary | undefined {
    const { summaries } = this;
    let index = this.indexAt(line);
    // Several puzzles can share a line, as in JSON.
    for (; summaries[index + 1]?.firstLine === line; index++) {
      if (this.puzzleOf(summaries[index + 1]).givensText.rows[0].start > character) break;
    }
    return summaries[index];
  }

  puzzleAt(line: number, character: number = 0): Puzzle | undefined {
    const summary = this.summaryAt(line, character);
    return summary && this.puzzleOf(summary);
  }

  /** What has become of a puzzle through edits. Undefined once its givens or rules have changed. */
  follow(before: Summary): Summary | undefined {
    if (this.list.has(before)) return before;
    const same = this.summaries.filter((summary) => summary.isSamePuzzle(before));
    return same.length === 1 ? same[0] : same.find(({ id }) => id === before.id);
  }

  /** The whole puzzle behind one of the current summaries. */
  puzzleOf(summary: Summary): Puzzle {
    const block = summary.block as Block;
    let cached = this.cache.get(block);
    if (cached?.start !== block.start) {
      const fresh = { start: block.start, puzzles: [] as Puzzle[] };
      this.scan(block.start, (puzzles) => ((fresh.puzzles = puzzles), false));
      this.remember(block, (cached = fresh));
    }
    return cached.puzzles[block.summaries?.indexOf(summary) ?? 0];
  }

  /** Whether playing it means a copy: it is in a collection, or in a format that we never rewrite. */
  needsCopy({ form }: Puzzle): boolean {
    return form === 'foreign' || (form !== 'game' && this.summaries.length > 1);
  }

  /** Reads from an unread block up to the next cut that an unchanged block starts at. */
  private readFrom(index: number, shouldPause: () => boolean): boolean {
    const { blocks } = this;
    const fresh: Block[] = [];
    let line = blocks[index].start;
    let next = index;
    let paused = false;
    this.scan(line, (puzzles, lineCount, lookahead) => {
      const block: Block = { start: line, lineCount, lookahead, summaries: undefined };
      const isEdited = line <= this.lastEditedLine && this.lastEditedLine < line + lineCount;
      const isLarge = this.summaries.length + fresh.length >= LARGE_COLLECTION;
      block.summaries = puzzles.map((one) => this.summarise(block, one, isLarge && !isEdited));
      if (fresh.push(block) <= 2) this.remember(block, { start: line, puzzles });
      line += lineCount;
      while (next < blocks.length && blocks[next].start < line) next++;
      if (blocks[next]?.start === line && blocks[next].summaries) return false;
      return !(paused = shouldPause());
    });
    const rest = (blocks[next]?.start ?? this.lines.count) - line;
    if (rest > 0) fresh.push(unreadBlock(line, rest));
    this.replace(index, next, fresh);
    return !paused;
  }

  /** Hands over the blocks from a line on, for as long as `onBlock` returns true. */
  private scan(
    start: number,
    onBlock: (puzzles: Puzzle[], lineCount: number, lookahead: number) => boolean,
  ): void {
    const { count } = this.lines;
    // What follows the last line break is a line to an editor, but holds nothing to read.
    const readable = this.lines.at(count - 1) === '' ? count - 1 : count;
    const scan = { going: true, end: start };
    const reader: LineReader = new LineReader((puzzles, lineCount) => {
      const isLast = (scan.end += lineCount) === readable;
      const lookahead =
        reader.nextLine === readable ? count - scan.end : reader.nextLine - scan.end;
      scan.going &&= onBlock(puzzles, isLast ? lineCount + count - readable : lineCount, lookahead);
    }, start);
    while (scan.going && reader.nextLine < readable) reader.push(this.lines.at(reader.nextLine));
    if (scan.going) reader.end();
    if (start === readable) onBlock([], count - start, 0);
  }

  private summarise(block: Block, puzzle: Puzzle, inBulk: boolean): Summary {
    const summary = new Summary(block, puzzle, inBulk);
    const before = this.replaced.findIndex((other) => other.isSamePuzzle(summary));
    if (before >= 0) summary.inherit(this.replaced.splice(before, 1)[0]);
    return summary;
  }

  /** Puts fresh blocks in the place of those from `from` to before `to`. */
  private replace(from: number, to: number, fresh: readonly Block[]): void {
    const { blocks } = this;
    const summaries = fresh.flatMap((block) => block.summaries ?? []);
    const removed = this.list.replace(fresh[0].start, blocks[to]?.start ?? Infinity, summaries);
    this.replaced = [...this.replaced, ...removed].slice(0, MAX_INHERITED);
    for (const block of replaceRange(blocks, from, to, fresh)) {
      this.cache.delete(block);
      this.unread.delete(block);
    }
    for (const block of fresh) if (!block.summaries) this.unread.add(block);
  }

  private remember(block: Block, entry: { start: number; puzzles: Puzzle[] }): void {
    this.cache.set(block, entry);
    const [oldest] = this.cache.keys();
    if (this.cache.size > MAX_CACHED_BLOCKS) this.cache.delete(oldest);
  }

  private blockIndexAt(line: number): number {
    return Math.min(
      this.blocks.length - 1,
      firstWhere(this.blocks, (block) => endOf(block) > line),
    );
  }
}

function unreadBlock(start: number, lineCount: number): Block {
  return { start, lineCount, lookahead: Infinity, summaries: undefined };
}

function endOf({ start, lineCount }: Block): number {
  return start + lineCount;
}
