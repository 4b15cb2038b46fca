import type { WrittenGrid } from '../puzzle';
import { replaceSpan, type TextEdit } from './edits';

/** Edits that give cells new text, padding a short row with the spaces that it lacks. */
export function writeCells(grid: WrittenGrid, texts: ReadonlyMap<number, string>): TextEdit[] {
  const edits: TextEdit[] = [];
  const paddedByLine = new Map<number, number>();
  for (const [cell, text] of [...texts].sort(([a], [b]) => a - b)) {
    const span = grid.spanOf(cell);
    if (!span) continue;
    const padded = span.padding === undefined ? undefined : paddedByLine.get(span.line);
    const spaces = ' '.repeat((span.padding ?? 0) - (padded ?? 0));
    // Cells past the end of one row share a point, so they become one insertion.
    const earlier = padded === undefined ? '' : edits.pop()?.text;
    edits.push(replaceSpan(span, `${earlier}${spaces}${text}`));
    if (span.padding !== undefined) paddedByLine.set(span.line, span.padding + 1);
  }
  return edits;
}
