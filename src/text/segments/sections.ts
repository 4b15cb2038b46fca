/** Finds the end of the sections that hold no digits: rules, maps, pencil marks and colours. */
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import { isGap, type Line } from '../lines/line';
import { countChar } from '../lines/tokens';
import { END, type LineWindow } from '../lines/window';
import { isRegionMap } from '../rules/regions';
import { looksLikeRules } from '../rules/statements';

export interface Body {
  /** Without comments, frames and empty lines. */
  readonly rows: readonly Line[];
  readonly end: number;
}

/**
 * A section ends after this many empty lines, or lines in all. The longest real one has 625 cages.
 */
const MAX_GAP = 200;
const MAX_LINES = 2000;

/**
 * A row of a region map: it has no blanks, and the same symbol twice in succession, which a
 * puzzle's row cannot have. `00` counts only at the start, since elsewhere it is likely two blanks.
 */
const MAP_ROW = /^(?=[\w\s,|]+$)(?:\W*(\w)\W*\1|.*?([^\W0])\W*\2)/;

/** A line of one or two characters is too short for a divider or a row, so it is a typo. */
function isTypo({ kind, text }: Line): boolean {
  return kind !== 'comment' && /^(?:\S|\Sx|x\S)\s*$/i.test(text);
}

function bodyFrom(
  lines: LineWindow,
  from: number,
  belongs: (line: Line, at: number, rows: readonly Line[]) => boolean,
): Body {
  const rows: Line[] = [];
  let end = from;
  for (let at = from; at < end + MAX_GAP && rows.length < MAX_LINES; at++) {
    const line = lines.at(at);
    if (line.kind === 'section' || line.kind === 'record') break;
    const isContent = line.kind === 'hollow' ? /[,;\t]|^\S$/.test(line.text) : isTypo(line);
    if (isGap(line) && !isContent) continue;
    if (!belongs(line, at, rows)) break;
    rows.push(line);
    end = at + 1;
  }
  return { rows, end };
}

/**
 * The lines of [Rules], up to a header or a grid.
 * @param isUnderGrid The next puzzle's title may follow without a comment marker.
 */
export function bodyOfRules(lines: LineWindow, from: number, isUnderGrid: boolean): Body {
  return bodyFrom(lines, from, (line, at) => {
    const { kind, text, body } = line;
    // `x` is a rule and also a blank, and so is what a typo makes of it.
    if (isTypo(line) || /^\s*(?:[-*•] )?x\s*$/i.test(text)) return true;
    if (kind !== 'text' && kind !== 'move') return false;
    const mayBeTitle = isUnderGrid && at > from && lines.at(at - 1).kind === 'empty';
    if (!mayBeTitle || /r\d+c\d|^\s*in-words/i.test(text) || looksLikeRules(body)) return true;
    const next = lines.at(at + 1);
    return next === END || !['section', 'cells', 'run', 'rule'].includes(next.kind);
  });
}

/**
 * The rows of a map, of marks or of colours, and the sums under a map. They end at a header, or
 * where there are enough of them and something else begins.
 */
export function squareOfRows(lines: LineWindow, from: number, size?: number): Body {
  return bodyFrom(lines, from, (line, at, rows) => {
    if (rows.length === 0 || (size === undefined && /\w\s*[=:]\s*[\d?]/.test(line.text)))
      return true;
    const wanted = size ?? heightOf(rows[0]);
    const paragraph = paragraphAt(lines, at);
    const isApart = lines.at(at - 1).kind === 'empty' || lines.at(at - 1).kind === 'comment';
    // Extra rows stay in the section, to be reported there, unless they are enough for a new grid.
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

/** A map of regions without a header. */
export function bareMapAt(lines: LineWindow, at: number): Body | undefined {
  const first = lines.at(at);
  if (isGap(first) || first.isValue || !MAP_ROW.test(first.text)) return undefined;
  const height = heightOf(first);
  const isLikeFirst = ({ widths, text }: Line): boolean =>
    widths.words === first.widths.words && /^[\w\s,|]+$/.test(text);
  if (height > 1 && (height < MIN_SIZE || !isLikeFirst(lines.at(at + 1)))) return undefined;
  if (height === 1 && !mayBeMap(first.text)) return undefined;
  const body = bodyFrom(lines, at, (line, _, rows) => rows.length < height && isLikeFirst(line));
  const rows = body.rows.map((row) => row.body);
  const isWhole = rows.length === height && mayBeMap(rows.map(({ text }) => text).join(' '));
  return isWhole && isRegionMap(rows) ? body : undefined;
}

/**
 * A quick test, so that large collections skip the full one: in a map, the first symbol occurs
 * exactly as often as a region has cells.
 */
export function mayBeMap(text: string): boolean {
  if (!MAP_ROW.test(text)) return false;
  if (/\b\d\d\b/.test(text) && /\b\d\b/.test(text)) {
    const numbers: string[] = text.match(/\d+/g) ?? [];
    return numbers.filter((number) => number === numbers[0]).length ** 2 === numbers.length;
  }
  const symbols = text.replace(/\W+/g, '');
  return symbols === '' || countChar(symbols, symbols[0]) ** 2 === symbols.length;
}
