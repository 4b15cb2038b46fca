import { countOf } from '../../model/words';
import { isReadable, withDoubts, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { boxesLine, hasUsualBoxes } from '../../text/rules/write';
import { applyEdits, linesOf, type Lines, type TextEdit } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import { CollectionWriter } from '../../text/write/new-text';
import { toEdit } from './format/replacement';
import { Rewriter, unreadableReason } from './format/rewrite';
import { safeRewritings } from './format/verify';

/** A puzzle that was left as it is, by the line of its first row, counted from 0. */
export interface Refusal {
  readonly line: number;
  readonly reason: string;
}

export interface Formatted {
  readonly edits: TextEdit[];
  readonly refusals: Refusal[];
  /** The first puzzle that tidying passes over on purpose, which is no failure. */
  readonly passedOver?: Refusal;
}

export interface Copy {
  readonly text: string;
  readonly refusals: Refusal[];
}

/**
 * Rewrites every puzzle in a layout or, without one, tidies each in its own. The result is read
 * back, and a puzzle whose new text would change how anything reads is refused. Unreadable
 * puzzles and other programs' formats stay as they are, which is a refusal only under a layout.
 */
export function formatDocument(
  lines: Lines,
  puzzles: readonly Puzzle[],
  layout?: Layout,
): Formatted {
  const rewriter = new Rewriter(lines, layout);
  const results = puzzles.map((puzzle, index) =>
    rewriter.rewrite(puzzle, { previous: puzzles[index - 1], next: puzzles[index + 1] }),
  );
  const ways = results.map((result) => (typeof result === 'string' ? [] : result));
  const safe = safeRewritings(lines, puzzles, ways);
  const refusals: Refusal[] = [];
  let passedOver: Refusal | undefined;
  puzzles.forEach((puzzle, index) => {
    const [{ line }, result] = [puzzle, results[index]];
    if (!safe[index]) refusals.push({ line, reason: misreadReason(puzzles, index, layout) });
    else if (typeof result !== 'string') return;
    else if (layout) refusals.push({ line, reason: result });
    else passedOver ??= { line, reason: result };
  });
  const edits = safe.flatMap((way) => way?.map((one) => toEdit(lines, one)) ?? []);
  return { edits, refusals, passedOver };
}

/** This and the next are for a worker, which is sent text and no puzzles. */
export function formatText(text: string, layout?: Layout): Formatted {
  return formatDocument(linesOf(text), readText(text), layout);
}

export function copyText(text: string, layout: Layout): Copy {
  return copyInLayout(readText(text), layout);
}

/** The readable puzzles as a new text, for formats that are never rewritten in place. */
export function copyInLayout(puzzles: readonly Puzzle[], layout: Layout): Copy {
  const readable = puzzles.filter(isReadable);
  // Any puzzle can be written spaced. Converting that refuses what the layout cannot hold.
  const writer = new CollectionWriter('spaced');
  const copy = readable
    .map((puzzle) =>
      writer.next(withDoubts(puzzle), puzzle.title, puzzle.stateText ? true : undefined),
    )
    .join('');
  const copies = readText(copy);
  const { edits, refusals } = formatDocument(linesOf(copy), copies, layout);
  const originalLines = new Map(copies.map(({ line }, index) => [line, readable.at(index)?.line]));
  return {
    text: applyEdits(copy, edits),
    refusals: [
      ...puzzles
        .filter((puzzle) => !isReadable(puzzle))
        .map((puzzle) => ({ line: puzzle.line, reason: unreadableReason(puzzle) })),
      ...refusals.map(({ line, reason }) => ({ line: originalLines.get(line) ?? 0, reason })),
    ].sort((a, b) => a.line - b.line),
  };
}

/** One message for them all. It names a puzzle by its line, as a title could turn into a link. */
export function describeRefusals([first, ...others]: readonly Refusal[]): string {
  const more = countOf(others.length, 'more puzzle was', 'more puzzles were');
  const rest = others.length > 0 ? ` ${more} skipped too.` : '';
  return `Skipped line ${first.line + 1}. ${first.reason}${rest}`;
}

function misreadReason(
  puzzles: readonly Puzzle[],
  index: number,
  layout: Layout | undefined,
): string {
  const { position, givensText, rulesText, inherited } = puzzles[index];
  const damaged = puzzles.slice(Math.max(0, index - 1), index + 2).find((one) => !isReadable(one));
  if (damaged)
    return `The puzzle on line ${damaged.line + 1} would then be read differently. Mend that one first.`;
  const { shape } = position.rules;
  if (layout === 'spaces')
    return 'With spaces as blanks, this puzzle could not be read back the same. Choose a layout that writes its blanks.';
  if (layout && !hasUsualBoxes(position.rules) && !rulesText && !inherited)
    return `The ${layout} layout does not show this puzzle's boxes. Write "${boxesLine(shape)}" under [Rules].`;
  const form = layout ? `In the ${layout} layout` : 'Once tidied';
  const advice = givensText.lines.some(({ role }) => role === 'header')
    ? 'Remove its column numbers.'
    : 'Set it apart by empty lines, and start the text next to it with "#".';
  return `${form}, this puzzle or the text around it would read differently. ${advice}`;
}
