import type { Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import { END, type LineWindow } from '../lines/window';
import type { Doubt } from '../problem';
import type { Carried } from '../puzzles/context';
import { brokenRun } from './broken-runs';
import { oddLayoutAt } from './odd-layouts';
import { rowsAt } from './rows';
import { isListOfSmallRuns } from './small-runs';
import { samuraiAt, unheadedCagesAt } from './unread';
import { wholeRuns } from './whole-runs';

/** Lines that hold grids, from `first` to before `end`. With no `cuts`, they turned out not to. */
export interface Segment {
  readonly first: number;
  readonly end: number;
  readonly cuts: readonly Cut[];
  /** Set if the grids are one-line puzzles: the line that they stand on. */
  readonly line?: Line;
  /** Set if the lines hold no grid, but something that we cannot read. */
  readonly doubt?: Doubt;
}

/** Where a segment is looked for, and what is known there. */
export interface LinePlace {
  readonly lines: LineWindow;
  /** The first line that nothing has claimed. A grid's first rows may lie between it and `at`. */
  readonly free: number;
  readonly at: number;
  readonly context: Carried;
  readonly declaredSize?: number;
}

/** The grids that the line at a place belongs to. Undefined for a title, a comment or prose. */
export function segmentAt(place: LinePlace): Segment | undefined {
  const { lines, at } = place;
  const line = lines.at(at);
  if (isSourceOfGrid(line, place)) return undefined;
  if (line.cuts) return { first: at, end: at + 1, cuts: line.cuts };
  if (line.kind === 'code') return undefined;
  if (line.kind === 'empty') return line.text === '' ? undefined : rowsAt(place);
  const found =
    unheadedCagesAt(place) ?? samuraiAt(place) ?? oddLayoutAt(place) ?? wholeRuns(place);
  if (found) return found;
  const rows = rowsAt(place);
  if (rows?.doubt) return rows;
  const isGrid = rows && rows.cuts.length > 0 && rows.cuts[0].grid.rows.length > 2;
  return isGrid && !isListOfSmallRuns(place, rows) ? rows : (brokenRun(place) ?? rows);
}

/** An unreadable link directly above a grid may just say where the grid is from. */
function isSourceOfGrid({ cuts }: Line, { lines, at }: LinePlace): boolean {
  if (cuts?.length !== 1 || cuts[0].encoded?.problems[0]?.code !== 'unsupported') return false;
  const next = lines.at(at + 1);
  return next !== END && ['cells', 'rule', 'section'].includes(next.kind);
}
