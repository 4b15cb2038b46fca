import { isCountingRow } from '../grids/labels';
import { commentText } from '../lines/comments';
import type { Line } from '../lines/line';
import { spanOf } from '../lines/source';
import type { Span } from '../problem';
import type { Field } from '../puzzle';

export interface Title {
  readonly text: string;
  readonly span: Span;
}

const MAX_TITLE = 120;
const TITLE_KEYS = ['name', 'title'];
/** A full sentence of seven or more words is an instruction to the reader, not a title. */
const INSTRUCTION = /^(?:\S+\s+){6,}\S*[.!?]$/;

const PART_LABEL =
  /^\W*(?:(?:the|its|and|extra|killer|jigsaw|of|rules?|regions?|cages?|sums|map|grid|puzzle|givens|clues|constraints)\b\W*)*$/i;

function tidied(text: string, span: Span): Title | undefined {
  // A spreadsheet pads a title with the delimiters of its empty cells.
  const title = text
    .slice(0, MAX_TITLE * 4)
    .replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '')
    .replace(/\s+/g, ' ');
  if (!/[\p{L}\p{N}]/u.test(title)) return undefined;
  return { text: title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE)}…` : title, span };
}

function isCaption(line: Line): boolean {
  const { kind, isValue, text } = line;
  if (kind === 'cells' && isCountingRow(line)) return false;
  if (isValue || kind === 'record' || /^\s*(?:<(?!!--)|```)/.test(text)) return false;
  return kind === 'comment' || kind === 'text' || kind === 'section' || kind === 'cells';
}

/** The last paragraph of comments or prose. */
export function lastParagraph(lines: readonly Line[]): readonly Line[] {
  const last = lines.findLastIndex(isCaption);
  if (last < 0) return [];
  const before = lines.findLastIndex((line, at) => at < last && line.kind !== lines[last].kind);
  return lines.slice(before + 1, last + 1);
}

/** Whether the lines hold a title, and not just a label for a section, such as `# The cages`. */
export function hasTitle(lines: readonly Line[]): boolean {
  return lastParagraph(lines).some(({ whole }) => !PART_LABEL.test(whole.text));
}

/**
 * The title is an object's `name` or `title`, or else the first line of the last paragraph. Among
 * SadMan's `#A`, `#D`… header lines, it is the description, `#D`.
 */
export function titleAmong(lines: readonly Line[]): Title | undefined {
  if (lines.length === 0) return undefined;
  const named = lines.findLast(
    ({ isValue }, at) => isValue && TITLE_KEYS.includes(lines[at - 1]?.name ?? ''),
  );
  if (named) return tidied(named.whole.text, spanOf(named.whole));
  const paragraph = lastParagraph(lines).map(({ whole }) => whole);
  const isHeaders = paragraph.length > 1 && paragraph.every(({ text }) => /^#[A-Z]/.test(text));
  const description = isHeaders && paragraph.find(({ text }) => text.startsWith('#D'));
  if (description) return tidied(description.text.slice(2), spanOf(description));
  const title = paragraph
    .map((source) =>
      tidied(commentText(source.text).replace(/^"(.*)"[,;\s]*$/, '$1'), spanOf(source)),
    )
    .find((found) => found !== undefined);
  return title && INSTRUCTION.test(title.text) ? undefined : title;
}

/** The id, rating and label that stand beside a puzzle on its line. */
export function titleBeside(fields: readonly Field[]): Title | undefined {
  if (fields.length === 0) return undefined;
  return tidied(fields.map(({ value }) => value).join(' '), fields[0].span);
}
