import { isGap, type Line } from '../lines/line';
import { delimiterOf } from '../lines/symbols';

/** Nine rows (`r`) whose gaps (`g`) stand between the bands, or between all rows. */
const GAPPED_GRID = /(?:(?:rrrg{1,3}){2}rrr|(?:rg{1,3}){8}r)(?!r)/y;

/** The characters that a row shows to be blanks. In `470-900-000` a hyphen is none. */
export function blanksIn({ kind, symbols, body, full }: Line): string {
  if (kind !== 'row' || !full || symbols.length > 10) return '';
  return symbols.map(({ digit, start }) => (digit === 0 ? body[start] : '')).join('');
}

export function asRow(line: Line): Line {
  return { ...line, kind: 'row', full: true };
}

/** Turns into rows the lines that look like rules or gaps but are rows without a digit. */
export function withEmptyRows(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(isRow)) return emptyGrid(lines);
  const blanks = lines.some(({ fill }) => fill) ? new Set(lines.map(blanksIn).join('')) : undefined;
  const filled = blanks
    ? paragraphsOf(lines).flatMap((part) => withFilledRows(part, blanks))
    : lines;
  if (filled.filter(isRow).every(writesBlank)) return filled;
  const withHollow = paragraphsOf(filled).flatMap((paragraph) =>
    paragraph.some(isRow)
      ? fillGrids(paragraph, isHollow, (rows) => !rows.some(writesBlank))
      : emptyGrid(paragraph),
  );
  return fillGrids(withHollow, ({ kind }) => kind === 'empty', usesSpaces);
}

/** Nine hyphens are a row where hyphens are blanks, unless they rule off three whole bands. */
function withFilledRows(lines: readonly Line[], blanks: ReadonlySet<string>): readonly Line[] {
  const shape = lines.map((line) => (isRow(line) ? 'r' : line.fill ? 'f' : '')).join('');
  if (/^f?rrrfrrrfrrrf?$/.test(shape)) return lines;
  return lines.map((line) => (line.fill && blanks.has(line.fill) ? asRow(line) : line));
}

/** An empty line or a comment sets a grid apart, unless it only stands between bands or rows. */
function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  let [slots, unbroken] = [0, 0];
  for (const line of lines) {
    if (isRow(line) || isHollow(line)) [slots, unbroken] = [slots + 1, unbroken + 1];
    else if (line.kind !== 'rule') {
      if (slots >= 9 || unbroken >= 7) {
        paragraphs.push([]);
        slots = 0;
      }
      unbroken = 0;
    }
    paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs;
}

function isRow({ kind }: Line): boolean {
  return kind === 'row';
}

function isHollow({ kind, text }: Line): boolean {
  return kind === 'hollow' || (kind === 'empty' && text.length >= 9);
}

/** A row's label may be a 0, so its first symbol does not count unless the row has just nine. */
function writesBlank({ symbols }: Line): boolean {
  return symbols.some(({ digit }, index) => digit === 0 && (index > 0 || symbols.length === 9));
}

function usesSpaces(rows: readonly Line[]): boolean {
  const isBare = (row: Line): boolean =>
    !writesBlank(row) && !row.body.includes('|') && !delimiterOf(row.body, 3);
  return rows.some(({ full }) => !full) && rows.every(isBare);
}

/** Nine lines of hyphens, or of bare delimiters, are a grid that has no digit yet. */
function emptyGrid(lines: readonly Line[]): readonly Line[] {
  const couldBeRow = (line: Line): boolean => line.fill !== undefined || isHollow(line);
  if (lines.filter(couldBeRow).length !== 9) return lines;
  return lines.map((line) => (couldBeRow(line) ? asRow(line) : line));
}

/**
 * Where blanks are not written, an empty row looks like a gap. Such lines become rows only where
 * that gives nine rows in exactly one way, and the other rows are of a kind that has such rows.
 */
function fillGrids(
  lines: readonly Line[],
  couldBeRow: (line: Line) => boolean,
  allows: (rows: readonly Line[]) => boolean,
): readonly Line[] {
  const slots = lines.filter((line) => !isGap(line) || couldBeRow(line));
  const shape = slots.map((line) => (isRow(line) ? 'r' : 'g')).join('');
  const grids = gridStarts(shape).map((start) => slots.slice(start, start + 9));
  const promoted = new Set(grids.filter((grid) => allows(grid.filter(isRow))).flat());
  return lines.map((line) => (promoted.has(line) && !isRow(line) ? asRow(line) : line));
}

function gridStarts(shape: string): number[] {
  const starts: number[] = [];
  for (let free = 0, first = shape.indexOf('r'); first >= 0; first = shape.indexOf('r', free)) {
    GAPPED_GRID.lastIndex = first;
    const gapped = GAPPED_GRID.exec(shape)?.[0].length;
    const start = gapped ? undefined : onlyFit(shape, free, first);
    if (start !== undefined) starts.push(start);
    else if (free === 0 && !gapped && isUnbrokenRun(shape))
      return Array.from({ length: shape.length / 9 }, (_, grid) => grid * 9);
    const end = start === undefined ? shape.indexOf('g', first + (gapped ?? 0)) : start + 9;
    if (end < 0) break;
    free = end + 1;
  }
  return starts;
}

/** Grids with nothing between them have no end to fit against, but their total tells. */
function isUnbrokenRun(shape: string): boolean {
  const rows = shape.replaceAll('g', '').length;
  const isSetApart = /(?:^|g)r{9}g/.test(shape);
  return shape.length % 9 === 0 && rows % 9 !== 0 && !isSetApart;
}

/** The one start, from `free` on, of nine slots that hold row `first` and that no row follows. */
function onlyFit(shape: string, free: number, first: number): number | undefined {
  const fits: number[] = [];
  for (let start = Math.max(free, first - 8); start <= first; start++) {
    if (start + 9 <= shape.length && shape[start + 9] !== 'r') fits.push(start);
  }
  return fits.length === 1 ? fits[0] : undefined;
}
