import { isSamePosition } from '../../model/moves';
import { isReadable, withDoubts, type Puzzle } from '../../text/puzzle';
import type { ReadOptions } from '../../text/puzzles/block';
import { readText } from '../../text/reader';
import type { RecordSyntax } from '../../text/records/record';
import { positionText } from '../../text/write/new-text';
import type { Clipping } from './cutter';

const SEPARATOR = '\n# ==> more puzzles <==\n';

/** Text for one puzzle that gives the same puzzle when it is read alone. */
interface Unit {
  readonly clipping: Clipping;
  readonly text: string;
  readonly isAsWritten: boolean;
}

/**
 * Joins clippings into a new collection. A puzzle that is moved can lose its rules, or inherit
 * those of its new neighbour. So each is read back twice: alone, and after the puzzle before it.
 */
export class Collector {
  private previous: Unit | undefined;
  /** The records that are being listed. */
  private syntax: RecordSyntax | undefined;

  constructor(private readonly options: ReadOptions) {}

  /** The text to append. */
  next(clipping: Clipping): string {
    const { previous, syntax: open } = this;
    const { syntax } = clipping;
    if (syntax && open?.header === syntax.header && open.kind === syntax.kind)
      return syntax.separator + syntax.text;
    const closing = this.end();
    const apart = open || previous ? SEPARATOR : '';
    this.syntax = syntax;
    this.previous = syntax ? undefined : this.unitOf(clipping);
    if (syntax) return closing + apart + syntax.header + syntax.text;
    const unit = this.previous as Unit;
    return closing + (previous ? this.joined(previous, unit) : apart + unit.text);
  }

  /** The text that ends the collection. */
  end(): string {
    return this.syntax?.footer ?? '';
  }

  private unitOf(clipping: Clipping): Unit {
    const { text, inherited, isPlain, position, title } = clipping;
    const opening = inherited && !/^\s*\[puzzle\]/im.test(text ?? '') ? '[Puzzle]\n' : '';
    const own = text && inherited + opening + text;
    if (own && (isPlain || this.readsAs(own, [clipping])))
      return { clipping, text: own, isAsWritten: true };
    const bare = positionText(position, 'line', title);
    // The caller's rules must not reach a puzzle that had none of them.
    const declared = { ...position, rules: { ...position.rules, isComplete: true } };
    const anew = this.readsAs(bare, [clipping], false)
      ? bare
      : positionText(declared, 'line', title);
    return { clipping, text: anew, isAsWritten: false };
  }

  private joined(previous: Unit, unit: Unit): string {
    const [a, b] = [previous.clipping, unit.clipping];
    const isLine = ({ clipping, text, isAsWritten }: Unit): boolean =>
      isAsWritten ? clipping.isOneLine : !text.includes('[');
    const isList =
      isLine(previous) && isLine(unit) && a.position.givens.length === b.position.givens.length;
    const gap = isList ? '' : '\n';
    if (a.isPlain && b.isPlain) return gap + unit.text;
    const ways = [
      ...(b.inherited && b.text && unit.isAsWritten ? [gap + b.text] : []),
      gap + unit.text,
      `\n${unit.text}`,
    ];
    return ways.find((way) => this.readsAs(previous.text + way, [a, b])) ?? SEPARATOR + unit.text;
  }

  private readsAs(
    text: string,
    wanted: readonly Clipping[],
    countsDoubts: boolean = true,
  ): boolean {
    const found = readText(text, this.options);
    const isSame = (puzzle: Puzzle, at: number): boolean =>
      isReadable(puzzle) &&
      isSamePosition(withDoubts(puzzle), wanted[at].position) &&
      (!countsDoubts ||
        puzzle.doubts.filter(({ settledBy }) => settledBy !== 'unambiguous').length <=
          wanted[at].doubts);
    return found.length === wanted.length && found.every(isSame);
  }
}
