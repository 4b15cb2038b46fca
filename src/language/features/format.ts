import { countOf } from '../../model/words';
import { doubtOfColours } from '../../text/grids/colours';
import { countChar } from '../../text/lines/tokens';
import { isReadable, type Puzzle, withDoubts } from '../../text/puzzle';
import { eachPuzzle } from '../../text/reader';
import { boxesLine, hasUsualBoxes } from '../../text/rules/write';
import { applyEdits, asOneEdit, linesOf, type TextEdit } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import { CollectionWriter } from '../../text/write/new-text';
import { firstWhere } from '../document/sorted';
import { batchesOf } from './format/batches';
import { toEdit } from './format/replacement';
import { Rewriter, unreadableReason } from './format/rewrite';
import { firstMisread, safeRewritings } from './format/verify';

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
export function formatText(text: string, layout?: Layout): Formatted {
  const lines = linesOf(text);
  const rewriter = new Rewriter(lines, layout);
  const [edits, refusals]: [TextEdit[], Refusal[]] = [[], []];
  let passedOver: Refusal | undefined;
  let isSplit = false;
  for (const batch of batchesOf(text, lines)) {
    const { puzzles, previous, next } = batch;
    const results = puzzles.map((puzzle, index) =>
      rewriter.rewrite(puzzle, {
        previous: puzzles[index - 1] ?? previous,
        next: puzzles[index + 1] ?? next,
      }),
    );
    const safe = safeRewritings(
      lines,
      batch,
      results.map((result) => (typeof result === 'string' ? [] : result)),
    );
    puzzles.forEach((puzzle, index) => {
      const [{ line }, result] = [puzzle, results[index]];
      if (!safe[index]) refusals.push({ line, reason: misreadReason(puzzles, index, layout) });
      else if (typeof result !== 'string') return;
      else if (layout) refusals.push({ line, reason: result });
      else passedOver ??= { line, reason: result };
    });
    const own = safe.flatMap((way) => way?.map((one) => toEdit(lines, one)) ?? []);
    isSplit ||= next !== undefined;
    edits.push(...(isSplit && own.length > 0 ? [asOneEdit(lines, own)] : own));
  }
  const misread =
    isSplit && edits.length > 0 ? firstMisread(text, applyEdits(text, edits)) : undefined;
  if (!misread) return { edits, refusals, passedOver };
  const reason = 'This puzzle would read differently in the new text, so nothing was changed.';
  return { edits: [], refusals: [{ line: misread.line, reason }] };
}

/** The readable puzzles as a new text, for formats that are never rewritten in place. */
export function copyText(text: string, layout: Layout): Copy {
  // Write them as `spaced`, which fits any puzzle. Converting that then refuses those that the
  // wanted layout cannot hold.
  const writer = new CollectionWriter('spaced');
  const [parts, unreadable]: [string[], Refusal[]] = [[], []];
  const places: { readonly end: number; readonly line: number }[] = [];
  for (const puzzle of eachPuzzle(text)) {
    const { line, title, stateText } = puzzle;
    const reason = isReadable(puzzle)
      ? doubtOfColours(puzzle.coloursText)?.message
      : unreadableReason(puzzle);
    if (reason) unreadable.push({ line, reason });
    else {
      const part = writer.next(withDoubts(puzzle), title, stateText ? true : undefined);
      parts.push(part);
      places.push({ end: (places.at(-1)?.end ?? 0) + countChar(part, '\n'), line });
    }
  }
  const copy = parts.splice(0).join('');
  const { edits, refusals } = formatText(copy, layout);
  const original = ({ line, reason }: Refusal): Refusal => {
    return { line: places.at(firstWhere(places, ({ end }) => end > line))?.line ?? 0, reason };
  };
  return {
    text: applyEdits(copy, edits),
    refusals: [...unreadable, ...refusals.map(original)].sort((a, b) => a.line - b.line),
  };
}

/** One message for all refusals. It gives a line and not a title, which could render as a link. */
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
