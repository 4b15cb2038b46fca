import { range } from '../../model/shape';
import type { CellSpan, WrittenGrid } from '../puzzle';
import { replaceSpan, type Lines, type TextEdit } from './edits';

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

/** As `writeCells`, but where 5 becomes 12 or 12 becomes 5, the columns stay lined up. */
export function writeAligned(
  lines: Lines,
  grid: WrittenGrid,
  texts: ReadonlyMap<number, string>,
): TextEdit[] {
  const widthOf = ({ start, end }: CellSpan): number => end - start;
  const resized = [...texts].flatMap(([cell, text]) => {
    const span = grid.spanOf(cell);
    const isResized = span && widthOf(span) > 0 && text !== '' && text.length !== widthOf(span);
    return isResized ? { cell, span, text } : [];
  });
  const edge = resized.length > 0 ? alignedEdge(lines, grid) : undefined;
  if (!edge) return writeCells(grid, texts);
  const others = new Map(texts);
  const edits = resized.map(({ cell, span, text }) => {
    others.delete(cell);
    const width = widthOf(span);
    const taken = Math.min(Math.max(0, text.length - width), roomBeside(lines, span, edge));
    if (edge === 'end')
      return replaceSpan({ ...span, start: span.start - taken }, text.padStart(width));
    const isLast = span.end === lines.at(span.line).length;
    return replaceSpan({ ...span, end: span.end + taken }, isLast ? text : text.padEnd(width));
  });
  return [...edits, ...writeCells(grid, others)];
}

type Edge = 'start' | 'end';

/** The edge by which the cells of each column line up, if they do. */
function alignedEdge(lines: Lines, grid: WrittenGrid): Edge | undefined {
  const size = Math.sqrt(grid.digits.length);
  const spans = range(size * size).map((cell) => grid.spanOf(cell));
  const linesUp = (edge: Edge): boolean =>
    spans.every((span, cell) => !span || span[edge] === (spans[cell % size] ?? span)[edge]);
  if (!linesUp('end')) return linesUp('start') ? 'start' : undefined;
  // Cells that are all one character wide line up both ways. The margin shows which is meant.
  const [first] = spans;
  const isFlush = first && first.end - first.start === 1 && roomBeside(lines, first, 'end') === 0;
  return isFlush && linesUp('start') ? 'start' : 'end';
}

/** How many spaces a cell can grow into, on the side away from `edge`. One is kept as a gap. */
function roomBeside(lines: Lines, { line, start, end }: CellSpan, edge: Edge): number {
  const text = lines.at(line);
  const side = edge === 'end' ? text.slice(0, start) : text.slice(end);
  const rest = edge === 'end' ? side.trimEnd() : side.trimStart();
  return Math.max(0, side.length - rest.length - Number(rest !== ''));
}
