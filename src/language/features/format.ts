import { isSamePosition } from '../../model/moves';
import { countOf } from '../../model/words';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { readText, TextReader } from '../../text/reader';
import { applyEdits, linesOf, sliceLines, type Lines, type TextEdit } from '../../text/write/edits';
import { gridText, type Layout } from '../../text/write/layouts';
import { gameText } from '../../text/write/position';
import { Rewriter, unreadableReason } from './format/rewrite';

/** A puzzle that was left as it is, by the line of its first row, counted from 0. */
export interface Refusal {
  readonly line: number;
  readonly reason: string;
}

export interface Formatted {
  readonly edits: TextEdit[];
  readonly refusals: Refusal[];
}

export interface Copy {
  readonly text: string;
  readonly refusals: Refusal[];
}

interface Change {
  readonly puzzle: Puzzle;
  readonly edits: readonly TextEdit[];
}

/** Each round reads the whole text, so their number is bounded to keep the time linear. */
const MAX_ROUNDS = 8;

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
  const refusals: Refusal[] = [];
  const changes: Change[] = [];
  puzzles.forEach((puzzle, index) => {
    const result = rewriter.rewrite(puzzle, puzzles[index - 1], puzzles[index + 1]);
    if (typeof result === 'string') refusals.push({ line: puzzle.line, reason: result });
    else if (result.length > 0) {
      const edits = result.map(({ first, last, lines: texts }) => ({
        from: { line: first, character: 0 },
        to: { line: last, character: lines.at(last).length },
        text: texts.join('\n'),
      }));
      changes.push({ puzzle, edits });
    }
  });
  const safe = safeChanges(lines, puzzles, changes);
  const kept = new Set(safe);
  const reason = misreadReason(layout);
  for (const change of changes)
    if (!kept.has(change)) refusals.push({ line: change.puzzle.line, reason });
  return {
    edits: safe.flatMap(({ edits }) => edits),
    refusals: refusals.sort((a, b) => a.line - b.line),
  };
}

/** For the worker, which is sent text and no puzzles. */
export const formattingTasks = {
  format: (text: string, layout?: Layout): Formatted =>
    formatDocument(linesOf(text), readText(text), layout),
  copyInLayout: (text: string, layout: Layout): Copy => copyInLayout(readText(text), layout),
};

/** The readable puzzles as a new text, for formats that are never rewritten in place. */
export function copyInLayout(puzzles: readonly Puzzle[], layout: Layout): Copy {
  const readable = puzzles.filter(isReadable);
  const copy = readable
    .map(({ position, stateText, title }) =>
      stateText || position.marks.some(Boolean)
        ? gameText(position, title)
        : `${title === undefined ? '' : `# ${title}\n`}${gridText(position.givens, 'spaced')}\n`,
    )
    .join('\n');
  const copies = readText(copy);
  const { edits, refusals } = formatDocument(linesOf(copy), copies, layout);
  const originalLines = new Map(copies.map(({ line }, index) => [line, readable[index].line]));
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

function misreadReason(layout: Layout | undefined): string {
  if (layout === 'spaces')
    return 'With spaces as blanks, this puzzle could not be read back the same.';
  const form = layout ? `In the ${layout} layout` : 'Once tidied';
  return `${form}, this puzzle or the text around it would read differently.`;
}

function safeChanges(lines: Lines, puzzles: readonly Puzzle[], all: Change[]): Change[] {
  if (all.length === 0) return all;
  const text = sliceLines(lines, 0, lines.count - 1).join('\n');
  let changes = all;
  for (let round = 0; round < MAX_ROUNDS && changes.length > 0; round++) {
    const edits = changes.flatMap((change) => change.edits);
    const misread = firstMisread(applyEdits(text, edits), puzzles);
    if (!misread) return changes;
    const sound = round === 0 ? changes.filter((change) => holdsAlone(lines, change)) : changes;
    // If each is sound by itself, the fault lies in how one meets its neighbour.
    const nearest = changes.findLastIndex(({ puzzle }) => puzzle.line <= misread.line);
    changes = sound.length < changes.length ? sound : changes.toSpliced(Math.max(0, nearest), 1);
  }
  return [];
}

function holdsAlone(lines: Lines, { puzzle, edits }: Change): boolean {
  const first = Math.min(puzzle.firstLine, edits[0].from.line);
  const last = Math.max(puzzle.lastLine, edits[edits.length - 1].to.line);
  const text = applyEdits(sliceLines(lines, first, last).join('\n'), edits, first);
  return !firstMisread(text, [{ ...puzzle, title: undefined }]);
}

/** The first of the puzzles that the text does not hold as it was, or the last if it holds more. */
function firstMisread(text: string, puzzles: readonly Puzzle[]): Puzzle | undefined {
  let count = 0;
  let misread: Puzzle | undefined;
  const reader = new TextReader((found) => {
    const expected = puzzles.at(count++);
    if (!expected || !readsAlike(expected, found)) misread ??= expected ?? puzzles.at(-1);
  });
  reader.push(text);
  reader.end();
  return misread ?? puzzles.at(count);
}

function readsAlike(before: Puzzle, after: Puzzle): boolean {
  return (
    isSamePosition(before.position, after.position) &&
    (before.title === undefined || before.title === after.title) &&
    (before.form === 'foreign') === (after.form === 'foreign') &&
    before.problems.length === after.problems.length &&
    before.problems.every(({ message }, index) => message === after.problems[index].message)
  );
}
