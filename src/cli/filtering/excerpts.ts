import { isSamePosition } from '../../model/moves';
import type { Position } from '../../model/position';
import { plainRules, type Rules } from '../../model/rules';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { ruleSections, sectionText } from '../../text/rules/write';
import { positionText } from '../../text/write/new-text';
import { puzzlesOfText, type InputOptions } from '../io/input';

const RULE_HEADERS = /^\s*\[(?:rules|regions|cages)\]/gim;

/** A puzzle, cut out of its file. */
export interface Excerpt {
  readonly position: Position;
  readonly title?: string;
  /** Its own lines. */
  readonly text: string;
  /** The header line of the table that it is a row of. */
  readonly header?: string;
  /** A classic puzzle that has its lines to itself. */
  readonly isPlain: boolean;
  /** Only comments stand on its other lines. */
  readonly isOneLine: boolean;
}

/**
 * Joins excerpts to a new collection. Out of its place a puzzle can lose its rules, or take those of
 * the one before, so each is read back, and is written anew if it would change.
 */
export class ExcerptWriter {
  /** The rule sections above the first grid. By the format, these govern all grids below. */
  private above: string[] | undefined;
  /** All of the text so far that can bear on the next puzzle. */
  private readonly context = { first: '', lastWithRules: '', last: '' };
  private previous: Excerpt | undefined;

  constructor(private readonly options: InputOptions) {}

  /** The text to append, or undefined if no text would read as this puzzle here. */
  next(excerpt: Excerpt): string | undefined {
    const { context, previous } = this;
    const header =
      excerpt.header && excerpt.header !== previous?.header ? `${excerpt.header}\n` : '';
    const own = header + excerpt.text;
    const isSafe = excerpt.isPlain && !context.lastWithRules;
    const text = isSafe
      ? own
      : this.choices(own, excerpt).find((one) => this.readsAs(one, excerpt));
    if (text === undefined) return undefined;
    const isList = text === own && !header && isSameList(previous, excerpt);
    this.above ??= this.headersAbove(text);
    context.first ||= text;
    if (text.search(RULE_HEADERS) >= 0) context.lastWithRules = text;
    context.last = text;
    this.previous = text === own ? excerpt : { ...excerpt, isOneLine: false };
    return previous && !isList ? `\n${text}` : text;
  }

  /** From the most faithful to the least. */
  private choices(own: string, { position, title }: Excerpt): string[] {
    const { rules } = position;
    const bare = positionText({ ...position, rules: plainRules(rules.shape.size) }, 'line', title);
    return [
      own,
      this.withRules(own, rules),
      positionText(position, 'line', title),
      this.withRules(bare, rules),
    ];
  }

  /** An empty section above a grid ends the one that governed the grids before it. */
  private withRules(text: string, rules: Rules): string {
    const sections = [...ruleSections(rules), { header: '[Cages]', lines: [] }];
    const filled = sections.filter(({ lines }) => lines.length > 0);
    const above = sections.filter(
      (one) => this.above?.includes(one.header.toLowerCase()) ?? filled.includes(one),
    );
    const below = filled.filter((one) => !above.includes(one));
    const opening = above.length > 0 && !/^\s*\[puzzle\]/im.test(text) ? '[Puzzle]\n' : '';
    return [...above.map(sectionText), opening, text, ...below.map(sectionText)].join('');
  }

  private readsAs(text: string, { position }: Excerpt): boolean {
    const before = [...new Set(Object.values(this.context))].filter(Boolean);
    const read = (texts: string[]): Puzzle[] => puzzlesOfText(texts.join('\n'), this.options);
    const wanted = [...read(before).map((puzzle) => puzzle.position), position];
    const found = read([...before, text]);
    return (
      found.length === wanted.length &&
      found.every((puzzle, at) => isReadable(puzzle) && isSamePosition(puzzle.position, wanted[at]))
    );
  }

  private headersAbove(text: string): string[] {
    const [{ line, givensText }] = puzzlesOfText(text, this.options);
    const top = givensText.dialect === 'absent' ? text : text.split('\n', line).join('\n');
    return (top.match(RULE_HEADERS) ?? []).map((header) => header.trim().toLowerCase());
  }
}

/** Puzzles on one line each need no empty line between them, unless their size changes. */
function isSameList(a: Excerpt | undefined, b: Excerpt): boolean {
  return !!a?.isOneLine && b.isOneLine && a.position.givens.length === b.position.givens.length;
}
