import type { Position } from '../../model/position';
import { isClassic } from '../../model/rules';
import { range } from '../../model/shape';
import { NEXT_FILE } from '../../text/lines/classify';
import { isComment } from '../../text/lines/comments';
import { LineSplitter } from '../../text/lines/splitter';
import { withDoubts, type Puzzle } from '../../text/puzzle';
import type { RecordSyntax } from '../../text/records/record';
import { headerOf } from '../../text/rules/sections';
import { sectionText } from '../../text/rules/write';

/** A puzzle, cut out of its file. */
export interface Clipping {
  /** Includes any doubts caused by lines that are not part of the clipping. */
  readonly position: Position;
  readonly title?: string;
  readonly doubts: number;
  /** Its own lines, and the comments above them. Missing if it cannot be taken as it is written. */
  readonly text?: string;
  /** The sections that it inherits. */
  readonly inherited: string;
  /** Set if it is a whole record. */
  readonly syntax?: RecordSyntax;
  /** Nearby text is left out, because we cannot tell which puzzle it belongs to. */
  readonly losesText: boolean;
  /** A classic puzzle that has its lines to itself. */
  readonly isPlain: boolean;
  /** Only comments stand on its other lines. */
  readonly isOneLine: boolean;
}

/** As in `paper: Gazette`. It may be about the puzzle above it or the one below. */
const KEYED_LINE = /^[\s-]*["']?[\p{L}_][\w ]*["']?\s*[:=]\s*\S/u;

/** Follows the text of a file as it streams by, and cuts its puzzles out of it. */
export class Cutter {
  private readonly lines = new Map<number, string>();
  private first = 0;
  /** The first line after the latest puzzle. */
  private free = 0;
  private readonly splitter = new LineSplitter((text) =>
    this.lines.set(this.first + this.lines.size, text),
  );

  push(text: string): void {
    this.splitter.push(text);
  }

  end(): void {
    this.splitter.end();
  }

  /** Cuts out a puzzle, and forgets the lines above it to save memory. */
  cut(puzzle: Puzzle): Clipping {
    const { position, title, form, givensText, rulesText, extent, record, doubts, line } = puzzle;
    const between = this.slice(Math.max(this.free, puzzle.blockLine ?? 0), extent.first - 1);
    const above = between.slice(
      between.findLastIndex((text) => text.trim() !== '' && !isComment(text)) + 1,
    );
    const comments = above
      .filter((text) => !NEXT_FILE.test(text))
      .join('\n')
      .replace(/^\s*\n|^\s+$/, '');
    const own = record ? [] : this.slice(extent.first, extent.last);
    while (this.first < extent.first && this.lines.delete(this.first)) this.first++;
    this.free = extent.last + 1;
    const hasKeys = own
      .slice(0, puzzle.firstLine - extent.first)
      .some((text) => KEYED_LINE.test(text));
    const isData = form === 'foreign' && /["'<[{]|^\s*>/.test(own[line - extent.first] ?? '{');
    const inherited = (puzzle.inherited?.sections ?? [])
      .map(({ name, lines }) =>
        sectionText({ header: headerOf(name), lines: lines.map(({ text }) => text) }),
      )
      .join('');
    const syntax =
      record && !record.isShared && !inherited && !rulesText?.sections.some(({ header }) => header)
        ? record.syntax
        : undefined;
    const losesText = !syntax && (hasKeys || isData || record !== undefined);
    return {
      position: withDoubts(puzzle),
      title: losesText && !record ? undefined : title,
      doubts: doubts.filter(({ settledBy }) => settledBy !== 'unambiguous').length,
      text:
        losesText || syntax
          ? undefined
          : `${[...(comments ? [comments] : []), ...own].join('\n')}\n`,
      inherited,
      syntax,
      losesText,
      isPlain:
        form !== 'foreign' &&
        !givensText.hasMargins &&
        !rulesText &&
        !inherited &&
        doubts.length === 0 &&
        isClassic(position.rules),
      isOneLine:
        puzzle.firstLine === puzzle.lastLine && !rulesText?.sections.some(({ header }) => header),
    };
  }

  private slice(first: number, last: number): string[] {
    return range(Math.max(0, last - first + 1)).map((at) => this.lines.get(first + at) ?? '');
  }
}
