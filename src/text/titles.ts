import { commentText } from './lines/comments';
import type { Line } from './lines/line';
import type { WrittenGrid } from './puzzle';

const MAX_TITLE = 120;
const SADMAN_DESCRIPTION = /^\s*#D/;

function isCaption({ kind, literal, text, full }: Line): boolean {
  if (kind === 'row') return !full;
  return (
    (kind === 'comment' || kind === 'prose' || kind === 'section') &&
    !literal &&
    !/^\s*[<"]/.test(text)
  );
}

function tidied(text: string): string | undefined {
  const title = text
    .slice(0, MAX_TITLE * 4)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .join(' ');
  if (!/[\p{L}\p{N}]/u.test(title)) return undefined;
  return title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE)}…` : title;
}

/** The first line of the last paragraph of comments or prose; in SadMan's headers, the `#D`. */
export function titleAmong(lines: readonly Line[]): string | undefined {
  const last = lines.findLastIndex(isCaption);
  if (last < 0) return undefined;
  const before = lines.findLastIndex(
    (line, index) => index < last && line.kind !== lines[last].kind,
  );
  const paragraph = lines.slice(before + 1, last + 1);
  const headers = paragraph.length > 1 && paragraph.every(({ text }) => /^#[A-Z]/.test(text));
  const description = headers && paragraph.find(({ text }) => SADMAN_DESCRIPTION.test(text));
  if (description) return tidied(description.text.slice(2));
  return paragraph
    .map(({ text }) => tidied(commentText(text)))
    .find((title) => title !== undefined);
}

/** The id, rating or label that stands beside the puzzle on its line. */
export function titleBeside(
  { text, start }: Line,
  grids: readonly WrittenGrid[],
): string | undefined {
  const [first, last] = [grids[0], grids[grids.length - 1]];
  if (first.foreign || first.rows[0].end - first.rows[0].start === text.length) return undefined;
  return tidied(
    `${text.slice(0, first.rows[0].start - start)} ${commentText(text.slice(last.rows[0].end - start))}`,
  );
}
