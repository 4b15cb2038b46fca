import { isGap, type Line } from '../lines/line';
import { delimiterOf } from '../lines/symbols';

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
  const rows = lines.filter(({ kind }) => kind === 'row');
  if (rows.length === 0) return emptyGrid(lines);
  const blanks = rows.map(blanksIn).join('');
  if (blanks !== '')
    return lines.map((line) => (line.fill && blanks.includes(line.fill) ? asRow(line) : line));
  if (rows.some(({ symbols }) => symbols.some(({ digit }) => digit === 0))) return lines;
  const withHollow = fillGrids(lines, isHollow);
  const spacesAreBlanks = rows.some(({ full }) => !full) && rows.every(isUnframed);
  return spacesAreBlanks ? fillGrids(withHollow, ({ kind }) => kind === 'empty') : withHollow;
}

function isHollow({ kind, text }: Line): boolean {
  return kind === 'hollow' || (kind === 'empty' && text.length >= 9);
}

function isUnframed({ body }: Line): boolean {
  return !body.includes('|') && delimiterOf(body, 3) === undefined;
}

/** Nine lines of hyphens, or of bare delimiters, are a grid that has no digit yet. */
function emptyGrid(lines: readonly Line[]): readonly Line[] {
  const couldBeRow = (line: Line): boolean => line.fill !== undefined || isHollow(line);
  if (lines.filter(couldBeRow).length !== 9) return lines;
  return lines.map((line) => (couldBeRow(line) ? asRow(line) : line));
}

/**
 * Where blanks are not written, an empty row looks like a gap. Such lines become rows only where
 * that gives nine rows in exactly one way.
 */
function fillGrids(lines: readonly Line[], couldBeRow: (line: Line) => boolean): readonly Line[] {
  const slots = lines.filter((line) => !isGap(line) || couldBeRow(line));
  const isRow = slots.map(({ kind }) => kind === 'row');
  if (isRow.filter(Boolean).length % 9 === 0 && !startsShort(isRow)) return lines;
  // Grids with nothing between them have no end to fit against, but their total tells.
  const unbroken = slots.length % 9 === 0 && onlyFit(isRow, 0, isRow.indexOf(true)) === undefined;
  const promoted = new Set(
    unbroken ? slots : fittingStarts(isRow).flatMap((start) => slots.slice(start, start + 9)),
  );
  return lines.map((line) => (promoted.has(line) && line.kind !== 'row' ? asRow(line) : line));
}

function fittingStarts(isRow: readonly boolean[]): number[] {
  const starts: number[] = [];
  for (let free = 0, first = isRow.indexOf(true); first >= 0; first = isRow.indexOf(true, free)) {
    const start = onlyFit(isRow, free, first);
    if (start !== undefined) starts.push(start);
    const end = start === undefined ? isRow.indexOf(false, first) : start + 9;
    if (end < 0) break;
    free = end + 1;
  }
  return starts;
}

/** Whether the first rows stop somewhere that no band or grid does. */
function startsShort(isRow: readonly boolean[]): boolean {
  const first = isRow.indexOf(true);
  const count = [...isRow.slice(first), false].indexOf(false);
  return count > 1 && count % 3 !== 0;
}

/** The one start, from `free` on, of nine slots that hold row `first` and that no row follows. */
function onlyFit(isRow: readonly boolean[], free: number, first: number): number | undefined {
  const fits: number[] = [];
  for (let start = Math.max(free, first - 8); start <= first; start++) {
    if (start + 9 <= isRow.length && !isRow[start + 9]) fits.push(start);
  }
  return fits.length === 1 ? fits[0] : undefined;
}
