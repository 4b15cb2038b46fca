import { isCountingRow } from '../lines/labels';
import { isGap, type Line } from '../lines/line';

/**
 * If the rows up to `last` end with a grid that is set apart from what precedes it, the index of
 * its first line. `next` is the line after `last`: a gap, the end, or a row that may be a title.
 */
export function wholeGridStart(
  lines: readonly Line[],
  last: number,
  next?: Line,
): number | undefined {
  if (next?.kind === 'row' && next.full) return undefined;
  const { rows, gaps } = lastRows(lines, last);
  if (rows.length < 9) return undefined;
  const nine = rows.slice(-9).map((index) => lines[index]);
  const inner = gaps.slice(-8);
  const start = startOfRun(lines, rows[rows.length - 9]);
  if (inner.every((gap) => gap === '')) {
    return next?.kind !== 'row' || endsBeforeTitle(lines.slice(start, last + 1))
      ? start
      : undefined;
  }
  const bandGap = inner[2];
  const regular = inner.every((gap, at) => gap === (at % 3 === 2 ? bandGap : inner[0]));
  const setApart = rows.length === 9 || gaps[0] !== bandGap;
  const above = lines.slice(start, rows[rows.length - 9]);
  // Short lines are the rows of a grid whose blanks are spaces, or no rows at all. So the less
  // clearly the nine are set apart, the more of them must be beyond doubt.
  const sureRows = nine.filter(({ full }) => full).length;
  const touchesRows = next?.kind === 'row' || above.length > 0;
  const sure =
    inner[0] === '' ? !touchesRows || sureRows === 9 : sureRows >= 5 && !isHeading(nine[0]);
  return regular && setApart && sure && above.length <= 1 && above.every(isHeading)
    ? start
    : undefined;
}

/** A line of cells that may be a number, a date or the labels of the columns. */
export function isHeading(line: Line): boolean {
  return !line.full || isCountingRow(line);
}

/** Up to ten rows that end at `last`, and the kinds of line between each two of them. */
function lastRows(lines: readonly Line[], last: number): { rows: number[]; gaps: string[] } {
  const rows = [last];
  const gaps: string[] = [];
  let gap = '';
  for (let index = last - 1; index >= 0 && rows.length < 10; index--) {
    if (isGap(lines[index])) {
      gap += lines[index].kind[0];
    } else if (lines[index].kind === 'row') {
      rows.unshift(index);
      gaps.unshift(gap);
      gap = '';
    } else break;
  }
  return { rows, gaps };
}

function startOfRun(lines: readonly Line[], row: number): number {
  let start = row;
  while (start > 0 && lines[start - 1].kind === 'row') start--;
  return start;
}

/** A short line after whole grids is a title or a footer, as the `2` in a numbered list. */
function endsBeforeTitle(run: readonly Line[]): boolean {
  const spare = run.length % 9;
  return run.slice(-9).every(({ full }) => full) && run.slice(0, spare).every(({ full }) => !full);
}
