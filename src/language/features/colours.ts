/** What each piece of a text is, for an editor that cannot run the TextMate grammar. */
import { commentAt, isComment } from '../../text/lines/comments';
import { bySpan, type Span } from '../../text/problem';
import type { LineRange, Puzzle, WrittenGrid } from '../../text/puzzle';
import type { WrittenRules } from '../../text/rules/sections';
import type { Lines } from '../../text/write/edits';
import type { SudokuDocument } from '../document/document';

export type Colour = 'given' | 'entry' | 'frame' | 'section' | 'rule' | 'title' | 'comment';

export interface ColouredSpan extends Span {
  readonly colour: Colour;
}

/** More than fill a screen. Each has to be read again, on the thread that takes the edits. */
const MAX_PUZZLES = 300;

/**
 * The coloured pieces of some lines, in order and without overlaps. `isWhole` is false if the lines
 * hold too many puzzles, and only the first of them are coloured.
 */
export function coloursIn(
  document: SudokuDocument,
  { first, last }: LineRange,
): { spans: ColouredSpan[]; isWhole: boolean } {
  // A title or a section of rules in view can belong to a puzzle whose grid is further down.
  const below = document.summariesIn({ first: last + 1, last: Infinity }, 1);
  const inView = document.summariesIn({ first, last }, MAX_PUZZLES + 1);
  const leftOut = inView.splice(MAX_PUZZLES).at(0);
  const end = leftOut?.firstLine ?? last;
  const parts = [...new Set([...inView, ...(leftOut ? [] : below)])]
    .flatMap((summary) => partsOf(document.lines, document.puzzleOf(summary)))
    .filter(({ line }) => first <= line && line <= end);
  const spans = [...commentsIn(document.lines, { first, last: end }, parts), ...parts];
  return { spans: joined(spans.sort(bySpan)), isWhole: !leftOut };
}

function partsOf(lines: Lines, puzzle: Puzzle): ColouredSpan[] {
  const { givensText, stateText, solutionText, marksText, coloursText } = puzzle;
  const digitsOf = (grid: WrittenGrid | undefined): ColouredSpan[] =>
    grid?.digits.flatMap((digit, cell) =>
      digit ? paint(givensText.digits[cell] ? 'given' : 'entry', grid.spanOf(cell)) : [],
    ) ?? [];
  return [
    ...[givensText, stateText, solutionText].flatMap(digitsOf),
    ...[givensText, stateText, solutionText, marksText, coloursText].flatMap((grid) =>
      grid ? surroundOf(lines, grid) : [],
    ),
    ...[puzzle.rulesText, puzzle.inherited].flatMap((rules) => (rules ? rulesOf(rules) : [])),
    ...paint('title', puzzle.titleSpan),
  ];
}

/** A grid's section header, and the lines drawn around and between its rows. */
function surroundOf(lines: Lines, grid: WrittenGrid): ColouredSpan[] {
  const frames = grid.lines.flatMap(({ line, role, commentAt: end }) =>
    role === 'rule' ? paint('frame', { line, start: 0, end: end ?? lines.at(line).length }) : [],
  );
  return [...paint('section', grid.section), ...frames];
}

function rulesOf({ sections, declarations }: WrittenRules): ColouredSpan[] {
  return [
    ...sections.flatMap(({ header }) => paint('section', header)),
    ...declarations.flatMap(({ spans }) => spans.flatMap((span) => paint('rule', span))),
  ];
}

/** What looks like a comment is not one if the reader took a cell or a rule from it. */
function commentsIn(
  lines: Lines,
  { first, last }: LineRange,
  parts: readonly ColouredSpan[],
): ColouredSpan[] {
  const usedTo = new Map<number, number>();
  for (const { line, end, colour } of parts)
    if (colour !== 'title') usedTo.set(line, Math.max(end, usedTo.get(line) ?? 0));
  const comments: ColouredSpan[] = [];
  for (let line = first; line <= last; line++) {
    const text = lines.at(line);
    const start = isComment(text) ? 0 : commentAt(text);
    if (start >= (usedTo.get(line) ?? 0))
      comments.push(...paint('comment', { line, start, end: text.length }));
  }
  return comments;
}

function paint(colour: Colour, span: Span | undefined): ColouredSpan[] {
  if (!span || span.start >= span.end) return [];
  return [{ line: span.line, start: span.start, end: span.end, colour }];
}

/** Joins neighbours of one colour. Of spans that overlap, the first is kept. */
function joined(sorted: readonly ColouredSpan[]): ColouredSpan[] {
  const spans: ColouredSpan[] = [];
  for (const span of sorted) {
    const before = spans.at(-1);
    if (before?.line !== span.line || before.end < span.start) spans.push(span);
    else if (before.end > span.start) continue;
    else if (before.colour !== span.colour) spans.push(span);
    else spans[spans.length - 1] = { ...before, end: span.end };
  }
  return spans;
}
