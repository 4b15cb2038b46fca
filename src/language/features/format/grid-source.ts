import { classify } from '../../../text/lines/classify';
import { commentAt } from '../../../text/lines/comments';
import type { Span } from '../../../text/problem';
import type { WrittenGrid } from '../../../text/puzzle';
import type { Lines } from '../../../text/write/edits';

export interface RowSource {
  readonly cells: readonly string[];
  /** The ten stretches before, between and after the cells. */
  readonly gaps: readonly string[];
  readonly comment: string;
}

/** A line of a grid that is no row. */
export interface Filler {
  /** Its strokes, if it is a rule. */
  readonly rule?: string;
  /** What a person wrote there; empty if nothing. */
  readonly comment: string;
}

/** A readable grid of nine lines, taken apart into what a new layout replaces and what it keeps. */
export interface GridSource {
  /** Its lines, the frame included. */
  readonly first: number;
  readonly last: number;
  readonly rows: readonly RowSource[];
  /** The lines above each row and, as the tenth, those under the last. */
  readonly fillers: readonly (readonly Filler[])[];
}

/** @param firstFree Lines before this one belong to another grid. */
export function gridSource(lines: Lines, grid: WrittenGrid, firstFree: number): GridSource {
  const rows = grid.rows.map(({ line }, row) => rowSource(lines.at(line), grid, row));
  const inner = grid.rows.slice(1).map(({ line }, above) => {
    const fillers: Filler[] = [];
    for (let at = grid.rows[above].line + 1; at < line; at++) fillers.push(fillerOf(lines.at(at)));
    return fillers;
  });
  // Any other rule next to the grid separates it from its neighbours, and is not part of it.
  const innerRules = inner.flat().flatMap(({ rule }) => rule ?? []);
  const hasSides = rows[0].gaps[0].trim() !== '';
  const frameAt = (line: number): Filler[] => {
    if (line < firstFree || line >= lines.count || (!hasSides && innerRules.length === 0))
      return [];
    const filler = fillerOf(lines.at(line));
    return filler.rule && (hasSides || innerRules.includes(filler.rule)) ? [filler] : [];
  };
  const [first, last] = [grid.rows[0].line, grid.rows[8].line];
  const [top, bottom] = [frameAt(first - 1), frameAt(last + 1)];
  return {
    first: first - top.length,
    last: last + bottom.length,
    rows,
    fillers: [top, ...inner, bottom],
  };
}

export function hasRowLabels({ rows }: GridSource): boolean {
  return rows.some(({ gaps }) => hasWriting(gaps.join('')));
}

function hasWriting(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function rowSource(text: string, grid: WrittenGrid, row: number): RowSource {
  const body = text.slice(0, commentAt(text));
  const cells: string[] = [];
  const gaps: string[] = [];
  let done = 0;
  for (let cell = row * 9; cell < row * 9 + 9; cell++) {
    const { start, end } = grid.spanOf(cell) as Span;
    gaps.push(body.slice(done, start));
    cells.push(body.slice(start, end));
    done = end;
  }
  return { cells, gaps: [...gaps, body.slice(done)], comment: text.slice(body.length).trimEnd() };
}

function fillerOf(text: string): Filler {
  const { kind, text: body } = classify({ line: 0, start: 0, text });
  if (kind === 'empty' || kind === 'hollow') return { comment: text.slice(body.length) };
  if (kind !== 'rule' || hasWriting(body)) return { comment: text };
  return { rule: body.trimEnd(), comment: text.slice(body.length) };
}
