import { isCountingRow } from '../grids/labels';
import type { Line } from '../lines/line';
import { lastLineIn, spanIn } from '../lines/source';
import { startsWithBar } from '../lines/tokens';
import type { GridLine } from '../puzzle';
import type { LinePlace } from './segment';
import type { Slot } from './slots';

interface Framed {
  readonly first: number;
  readonly end: number;
  readonly gridLines: GridLine[];
}

/** A grid's rows with all that is between them, its frame, and the names of its columns. */
export function framed({ lines, free }: LinePlace, rows: readonly Slot[]): Framed {
  const [top, bottom] = [rows[0].index, rows[rows.length - 1].index];
  const inner = lines
    .slice(top, bottom + 1)
    .filter((line) => line.kind === 'rule' && !rows.some((row) => row.line === line));
  const hasSides = startsWithBar(rows[0].line.text);
  // Any other rule next to the grid separates it from its neighbours, and is not part of it.
  const isFrame = ({ kind, text }: Line): boolean =>
    kind === 'rule' && (hasSides || inner.some((line) => line.text === text));
  const isHeader = (index: number): boolean =>
    index >= free &&
    !lines.at(index).isValue &&
    lines.at(index).kind !== 'comment' &&
    isCountingRow(lines.at(index));
  const isRuleAbove = top > free && lines.at(top - 1).kind === 'rule';
  let first = isRuleAbove && (isFrame(lines.at(top - 1)) || isHeader(top - 2)) ? top - 1 : top;
  const header = isHeader(first - 1) ? --first : undefined;
  const end = isFrame(lines.at(bottom + 1)) ? bottom + 2 : bottom + 1;
  const gridLines: GridLine[] = [];
  for (let index = first, row = 0; index < end; index++) {
    const line = lines.at(index);
    const isRow = rows[row]?.index === index;
    if (isRow) row++;
    const role = isRow ? 'row' : index === header ? 'header' : roleOf(line);
    // The values of a literal may share a line, or take several.
    const next = Math.max(line.whole.line, (gridLines.at(-1)?.line ?? -1) + 1);
    for (let at = next; at <= lastLineIn(line.whole); at++)
      gridLines.push({ line: at, role, commentAt: commentStart(line, role) });
  }
  return { first, end, gridLines };
}

function roleOf({ kind, text }: Line): GridLine['role'] {
  if (kind === 'empty' || kind === 'hollow') return 'empty';
  return kind === 'rule' && !/[\p{L}\p{N}]/u.test(text) ? 'rule' : 'comment';
}

function commentStart({ whole, text }: Line, role: GridLine['role']): number | undefined {
  if (role === 'comment') return whole.start + text.length - text.trimStart().length;
  return whole.text.length > text.length
    ? spanIn(whole, text.length, text.length).start
    : undefined;
}
