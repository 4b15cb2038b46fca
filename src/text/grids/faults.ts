/** The words for text that cannot be read as a grid. */
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import { countOf } from '../../model/words';
import type { Problem, Span } from '../problem';

export function badCell(text: string, span: Span, cell?: number, digits?: string): Problem {
  const wanted = digits === undefined ? 'a digit' : `one of ${digits}`;
  return { code: 'bad-cell', message: `${quoted(text)} is not ${wanted} or a blank.`, span, cell };
}

export function oddCell(text: string, span: Span, cell: number): Problem {
  const message =
    text.trim() === ''
      ? 'This cell is empty, but the other blanks of the grid are written out.'
      : `${quoted(text)} is not written like the other digits of the grid.`;
  return { code: 'bad-cell', message, span, cell };
}

/**
 * Quotes only a short word. Longer text could hold Markdown that a notification shows as a link.
 */
function quoted(text: string): string {
  const [first, ...others] = text;
  if (others.length > 0) return /^[\w /.+#!?-]{2,20}$/.test(text) ? `"${text}"` : 'This text';
  const code = (first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}]/u.test(first) ? `U+${code}` : `"${first}"`;
}

/** @param row From 0. */
export function rowLength(row: number, count: number, size: number, span: Span): Problem {
  const message = `Row ${row + 1} has ${countOf(count, 'cell')}; a row has ${size}.`;
  return { code: 'row-length', message, span };
}

export function runLength(count: number, size: number, span: Span, text: string = ''): Problem {
  const cause = text.includes('…') ? ' Each "…" may stand for three dots.' : '';
  const message = `This line has ${countOf(count, 'cell')}; a puzzle on one line has ${size * size}.`;
  return { code: 'row-length', message: message + cause, span };
}

/** @param mayBeTrimmed Blanks are spaces, so a short row at the edge looks like a gap or a title. */
export function rowCount(count: number, size: number, span: Span, mayBeTrimmed?: boolean): Problem {
  const cause =
    mayBeTrimmed && count < size
      ? ' If its first or last row is empty or nearly so, pad that row with spaces.'
      : '';
  const rows = countOf(count, 'row');
  const message =
    count > size * 1.5
      ? `These ${rows} do not divide into grids of ${size}, and nothing shows where a row is missing or spare.`
      : `This grid has ${rows}; a grid has ${size}.${cause}`;
  return { code: 'row-count', message, span };
}

export function unclearEnds(span: Span): Problem {
  const message = 'This grid can start on more than one line. Write its blanks as dots.';
  return { code: 'row-count', message, span };
}

export function savedAsNumber(span: Span): Problem {
  const message =
    'A spreadsheet has saved this grid as a number, and its cells are lost. Import the column as text.';
  return { code: 'row-length', message, span };
}

export function unsupportedSize(size: number, span: Span): Problem {
  const sizes = `${MIN_SIZE}x${MIN_SIZE} to ${MAX_SIZE}x${MAX_SIZE}`;
  const message = `This looks like a ${size}x${size} grid. Sizes from ${sizes} are supported.`;
  return { code: 'unsupported', message, span };
}
