import type { Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import { END, type LineWindow } from '../lines/window';
import type { Context } from '../puzzles/context';
import { brokenRun } from './broken-runs';
import { oddLayoutAt } from './odd-layouts';
import { rowsAt } from './rows';
import { isListOfSmallRuns } from './small-runs';
import { wholeRuns } from './whole-runs';

/** Lines that hold grids, from `first` to before `end`. Without cuts, they only looked so. */
export interface Segment {
  readonly first: number;
  readonly end: number;
  readonly cuts: readonly Cut[];
  /** The line, if its grids are runs. */
  readonly line?: Line;
}

/** Where a segment is looked for, and what is known there. */
export interface Place {
  readonly lines: LineWindow;
  /** The first line that nothing has claimed. A grid's first rows may lie between it and `at`. */
  readonly free: number;
  readonly at: number;
  readonly context: Context;
  readonly declaredSize?: number;
}

/** The grids that the line at a place belongs to. Undefined for a title, a comment or prose. */
export function segmentAt(place: Place): Segment | undefined {
  const { lines, at } = place;
  const line = lines.at(at);
  if (isSourceOfGrid(line, place)) return undefined;
  if (line.cuts) return { first: at, end: at + 1, cuts: line.cuts };
  if (line.kind === 'code') return undefined;
  if (line.kind === 'empty') return line.text === '' ? undefined : rowsAt(place);
  const found = oddLayoutAt(place) ?? wholeRuns(place);
  if (found) return found;
  const rows = rowsAt(place);
  const isGrid = rows && rows.cuts.length > 0 && rows.cuts[0].grid.rows.length > 2;
  return isGrid && !isListOfSmallRuns(place, rows) ? rows : (brokenRun(place) ?? rows);
}

/** A short link holds no puzzle. Right above one, it says where that came from. */
function isSourceOfGrid({ cuts }: Line, { lines, at }: Place): boolean {
  if (cuts?.[0].encoded?.problems[0]?.code !== 'unsupported') return false;
  return (
    ['cells', 'run', 'rule', 'section'].includes(lines.at(at + 1).kind) && lines.at(at + 1) !== END
  );
}
