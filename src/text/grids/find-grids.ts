import { classify } from '../lines/classify';
import { isCountingRow } from '../lines/labels';
import { spanOfLine, type Line } from '../lines/line';
import { countBad } from '../lines/symbols';
import type { WrittenGrid } from '../puzzle';
import { withEmptyRows } from './empty-rows';
import { readGrid, rowCount, unreadableGrid } from './grid';
import { readRun } from './one-line';
import { findUnsupported } from './unsupported';
import { isHeading, wholeGridStart } from './whole-grid';

/** More cells than a row could have by mistake: a puzzle on one line that was cut short. */
const MIN_CUT_RUN = 15;
const MAX_HEADINGS = 3;

/** The grids among lines that are all rows or gaps. */
export function findGrids(stretch: readonly Line[]): WrittenGrid[] {
  const lines = withEmptyRows(stretch);
  const grids: WrittenGrid[][] = [];
  let pending: Line[] = [];
  lines.forEach((line, index) => {
    pending.push(line);
    const start =
      line.kind === 'row'
        ? wholeGridStart(pending, pending.length - 1, lines[index + 1])
        : undefined;
    if (start === undefined) return;
    grids.push(readLeftover(pending.slice(0, start)), readRows(rowsIn(pending.slice(start))));
    pending = [];
  });
  return [...grids.flat(), ...readLeftover(pending)];
}

function rowsIn(lines: readonly Line[]): Line[] {
  return lines.filter(({ kind }) => kind === 'row');
}

/** Rows that form no tidy grid are gathered, a band at a time, into groups as near nine as can be. */
function readLeftover(lines: readonly Line[]): WrittenGrid[] {
  const rows = rowsIn(lines);
  if (findUnsupported(rows)) return readRows(rows);
  const groups: Line[][] = [];
  let remaining = rows.length;
  let wanted = 0;
  for (const band of bandsIn(lines)) {
    const room = wanted - (groups.at(-1)?.length ?? 0);
    if (room > 0 && band.length <= room + 1) groups[groups.length - 1].push(...band);
    else {
      groups.push(band);
      wanted = band.length === 1 && isHeading(band[0]) && remaining % 9 !== 0 ? 10 : 9;
    }
    remaining -= band.length;
  }
  return groups.flatMap(readRows);
}

function bandsIn(lines: readonly Line[]): Line[][] {
  const bands: Line[][] = [];
  lines.forEach((line, index) => {
    if (line.kind !== 'row') return;
    if (lines[index - 1]?.kind === 'row') bands[bands.length - 1].push(line);
    else bands.push([line]);
  });
  return bands;
}

/** Numbers or column labels above the rows are headings only if whole grids are left below. */
function withoutHeadings(rows: readonly Line[]): readonly Line[] {
  const spare = rows.length % 9;
  const eachHasLabels =
    rows.length % 10 === 0 && rows.every((row, at) => (at % 10 === 0) === isCountingRow(row));
  if (eachHasLabels) return rows.filter((_, at) => at % 10 !== 0);
  if (rows.length < 9 || spare > MAX_HEADINGS) return rows;
  const below = rows.slice(spare);
  const standsOut = below.filter(({ full }) => full).length * 2 > below.length;
  return rows.slice(0, spare).every((row) => isCountingRow(row) || (!row.full && standsOut))
    ? below
    : rows;
}

function isOneCellALine(rows: readonly Line[]): boolean {
  const follows = ({ symbols, line, start }: Line, at: number): boolean =>
    symbols.length === 1 && start === 0 && line === rows[0].line + at;
  return rows.length % 81 === 0 && rows.every(follows);
}

function joinedByNine(cells: readonly Line[]): Line[] {
  return inNines(cells).map((row) =>
    classify({ ...row[0], text: row.map(({ text }) => text).join('\n'), literal: true }),
  );
}

function inNines(lines: readonly Line[]): Line[][] {
  return Array.from({ length: lines.length / 9 }, (_, at) => lines.slice(at * 9, at * 9 + 9));
}

/** Reads rows that belong together: one grid, a run of grids, or something else. */
function readRows(all: readonly Line[]): WrittenGrid[] {
  const rows = isOneCellALine(all) ? joinedByNine(all) : withoutHeadings(all);
  const unsupported = findUnsupported(rows);
  if (unsupported) return [unreadableGrid(unsupported, rows.map(spanOfLine))];
  if (rows.length < 5 && rows.every(isHeading)) return readStrayLines(rows);
  if (rows.length <= 9) return [readGrid(rows)];
  if (rows.length % 9 !== 0) return [unreadableGrid(rowCount(rows)[0], rows.map(spanOfLine))];
  return inNines(rows).map((nine) => readGrid(nine));
}

/** A few short lines are a number, a size or a rating, unless they hold too many cells for that. */
function readStrayLines(rows: readonly Line[]): WrittenGrid[] {
  const clean = rows.filter(({ symbols }) => countBad(symbols) === 0);
  const runs = clean.filter(({ symbols }) => symbols.length >= MIN_CUT_RUN);
  if (runs.length > 0) return runs.map((line) => readRun(line, line.symbols, false));
  return clean.filter(({ symbols }) => symbols.length >= 8).length > 1 ? [readGrid(rows)] : [];
}
