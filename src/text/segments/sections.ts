/** Where the sections end that hold no grid of digits. */
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import { isGap, type Line } from '../lines/line';
import type { LineWindow } from '../lines/window';
import { isRegionMap } from '../rules/regions';

export interface Body {
  /** Without comments, frames and empty lines. */
  readonly rows: readonly Line[];
  readonly end: number;
}

/** A section ends at so many lines without content, or with it. The longest has 625 cages. */
const MAX_GAP = 200;
const MAX_LINES = 2000;

function bodyFrom(
  lines: LineWindow,
  from: number,
  belongs: (line: Line, at: number, rows: readonly Line[]) => boolean,
): Body {
  const rows: Line[] = [];
  let end = from;
  for (let at = from; at < end + MAX_GAP && rows.length < MAX_LINES; at++) {
    const line = lines.at(at);
    if (line.kind === 'section') break;
    if (isGap(line) && (line.kind !== 'hollow' || !/[,;\t]/.test(line.text))) continue;
    if (!belongs(line, at, rows)) break;
    rows.push(line);
    end = at + 1;
  }
  return { rows, end };
}

/** The lines of [Rules], up to a header or a grid. */
export function ruleLines(lines: LineWindow, from: number): Body {
  return bodyFrom(lines, from, ({ kind, text, symbols }) => {
    if (kind === 'cells')
      return (
        /^\s*(?:[-*•] )?x\s*$|^\s*\p{L}{3}/iu.test(text) &&
        !/^\s*x{3}/i.test(text) &&
        symbols.length < 12 &&
        !/[.0].*[.0]/.test(text)
      );
    return kind === 'text' || kind === 'move';
  });
}

/**
 * The rows of a map, of marks or of colours, and the sums under a map. They end at a header, or
 * where there are enough of them and something else begins.
 */
export function squareOfRows(lines: LineWindow, from: number, size?: number): Body {
  return bodyFrom(lines, from, (line, at, rows) => {
    if (rows.length === 0 || (size === undefined && /\w\s*[=:]\s*\d/.test(line.text))) return true;
    const wanted = size ?? heightOf(rows[0]);
    const paragraph = paragraphAt(lines, at);
    const isApart = lines.at(at - 1).kind === 'empty' || lines.at(at - 1).kind === 'comment';
    // Rows to spare are the section's own fault, unless they are enough for a grid.
    if (rows.length >= wanted) return !isApart && line.kind !== 'run' && paragraph < wanted;
    return !isApart || rows.length + paragraph <= wanted;
  });
}

/** How many rows a map has that starts with this one. */
function heightOf({ widths: { words, symbols } }: Line): number {
  const width = words > 9 || symbols > MAX_SIZE ? words : symbols;
  return width > MAX_SIZE || (symbols > MAX_SIZE && words < 10) ? 1 : width;
}

function paragraphAt(lines: LineWindow, from: number): number {
  let rows = 0;
  for (let at = from; rows <= MAX_SIZE && at < from + MAX_SIZE * 2; at++) {
    const { kind } = lines.at(at);
    if (kind === 'empty' || kind === 'comment' || kind === 'section') break;
    if (kind !== 'rule') rows++;
  }
  return rows;
}

/** A map of regions without a header. No puzzle has a symbol twice side by side, and no blank. */
export function bareMapAt(lines: LineWindow, at: number): Body | undefined {
  const first = lines.at(at);
  if (first.kind !== 'cells' && first.kind !== 'text' && first.kind !== 'run') return undefined;
  if (!/^[\w\s,|]+$/.test(first.text) || !/^\W*(\w)\W*\1|([^\W0])\W*\2/.test(first.text))
    return undefined;
  const height = heightOf(first);
  if (height === 1 && first.text.split(first.text.trim()[0]).length > MAX_SIZE + 1)
    return undefined;
  if (
    height > 1 &&
    (height < MIN_SIZE ||
      (first.widths.words > 1 &&
        first.kind === 'text' &&
        first.widths.symbols % first.widths.words !== 0))
  )
    return undefined;
  if (height === 1 && !hasEvenCounts(first.text)) return undefined;
  const body = bodyFrom(
    lines,
    at,
    (line, _, rows) => rows.length < height && line.widths.words === first.widths.words,
  );
  const rows = body.rows.map((row) => row.body);
  return rows.length === height &&
    hasEvenCounts(rows.map(({ text }) => text).join(' ')) &&
    isRegionMap(rows)
    ? body
    : undefined;
}

/** A quick test that spares collections the full one: the first symbol is as common as in a map. */
function hasEvenCounts(text: string): boolean {
  const symbols = text.replace(/\W/g, '');
  return (
    (/\d\d\W+\d+\W/.test(text) && /\W\d\W/.test(text)) ||
    (symbols.split(symbols[0]).length - 1) ** 2 === symbols.length
  );
}
