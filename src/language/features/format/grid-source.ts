import { range } from '../../../model/shape';
import type { Span } from '../../../text/problem';
import type { GridLine, WrittenGrid } from '../../../text/puzzle';
import type { Lines } from '../../../text/write/edits';
import { linesOfGrid } from '../../../text/write/new-grids';

export interface RowSource {
  readonly cells: readonly string[];
  /** The stretches before, between and after the cells. */
  readonly gaps: readonly string[];
  readonly comment: string;
}

/** A line of a grid that is no row. */
export interface Filler {
  /** Its strokes, if it is a divider such as `---+---`. */
  readonly rule?: string;
  /** What a person wrote there; empty if nothing. */
  readonly comment: string;
}

/** A readable grid with one row on each line, split into what reformatting replaces and keeps. */
export interface GridSource {
  /** Its lines, the frame included. */
  readonly first: number;
  readonly last: number;
  readonly rows: readonly RowSource[];
  /** The lines above each row and, at the end, those under the last. */
  readonly fillers: readonly (readonly Filler[])[];
}

/** @param firstFree Lines before this one belong to another grid. */
export function gridSource(lines: Lines, grid: WrittenGrid, firstFree: number): GridSource {
  const described = new Map(grid.lines.map((one) => [one.line, one]));
  const fillerAt = (line: number): Filler => fillerOf(lines.at(line), described.get(line));
  const rows = grid.rows.map(({ line }, row) =>
    rowSource(lines.at(line), described.get(line)?.commentAt, grid, row),
  );
  const inner = grid.rows.slice(1).map(({ line }, above) => {
    const fillers: Filler[] = [];
    for (let at = grid.rows[above].line + 1; at < line; at++) fillers.push(fillerAt(at));
    return fillers;
  });
  // Any other divider next to the grid separates it from its neighbours, and is not part of it.
  const innerRules = inner.flat().flatMap(({ rule }) => rule ?? []);
  const hasSides = rows[0].gaps[0].trim() !== '';
  const frameAt = (line: number): Filler[] => {
    if (line < firstFree || !described.has(line)) return [];
    const filler = fillerAt(line);
    return filler.rule && (hasSides || innerRules.includes(filler.rule)) ? [filler] : [];
  };
  const [first, last] = [grid.rows[0].line, grid.rows[rows.length - 1].line];
  const [top, bottom] = [frameAt(first - 1), frameAt(last + 1)];
  return {
    first: first - top.length,
    last: last + bottom.length,
    rows,
    fillers: [top, ...inner, bottom],
  };
}

/** Whether anything but separators stands between or beside the cells. */
export function hasLabels({ rows }: GridSource): boolean {
  return rows.some(({ gaps }) => hasWriting(gaps.join('')));
}

function hasWriting(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function rowSource(
  text: string,
  commentAt: number | undefined,
  grid: WrittenGrid,
  row: number,
): RowSource {
  const size = grid.rows.length;
  const body = text.slice(0, commentAt);
  const cells: string[] = [];
  const gaps: string[] = [];
  let done = 0;
  for (let cell = row * size; cell < (row + 1) * size; cell++) {
    const { start, end } = grid.spanOf(cell) as Span;
    gaps.push(body.slice(done, start));
    cells.push(body.slice(start, end));
    done = end;
  }
  return { cells, gaps: [...gaps, body.slice(done)], comment: text.slice(body.length).trim() };
}

function fillerOf(text: string, { role, commentAt }: Partial<GridLine> = {}): Filler {
  const body = text.slice(0, commentAt);
  const comment = text.slice(body.length);
  if (role === 'empty') return { comment };
  return role === 'rule' && !hasWriting(body)
    ? { rule: body.trimEnd(), comment }
    : { comment: text };
}

/** A grid whose lines are not its rows, such as three lines of 27, if they hold nothing else. */
export function wrappedSource(grid: WrittenGrid): GridSource | undefined {
  const size = Math.sqrt(grid.digits.length);
  const isBare = grid.lines.every(
    ({ role, commentAt }) => role === 'row' && commentAt === undefined,
  );
  if (!isBare || grid.hasMargins) return undefined;
  return {
    ...linesOfGrid(grid),
    rows: range(size).map(() => ({ cells: [], gaps: [], comment: '' })),
    fillers: range(size + 1).map(() => []),
  };
}
