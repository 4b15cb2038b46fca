/** Grids with a line for each row. */
import { couldBeCell } from '../grids/alphabet';
import { CLASSIC_SIZE, unreadableCut, type Cut } from '../grids/cut';
import { rowCount, unclearEnds } from '../grids/faults';
import { cutGrid } from '../grids/grid';
import { isMostlyWhole, mayBeTrimmed } from '../grids/readings';
import type { Line } from '../lines/line';
import { spanOf } from '../lines/source';
import { ANY_BAR, countStrange, isBlank, isDecimal, STATISTIC } from '../lines/tokens';
import { formAt, type Form } from './form';
import { framed } from './frame';
import { gapsBetween } from './gaps';
import { firstGrid } from './grid-end';
import { slotsAhead } from './look-ahead';
import type { Piece } from './pieces';
import type { LinePlace, Segment } from './segment';
import { splitSideBySide } from './side-by-side';
import type { Slot } from './slots';
import { listOfCagesAt } from './unread';

/** Fewer odd-looking lines than this are taken for plain numbers, and not for a damaged grid. */
const MIN_ODD_ROWS = 5;

export function rowsAt(place: LinePlace): Segment | undefined {
  const { at, context, declaredSize } = place;
  const form = formAt(place, { declared: declaredSize, previous: context.size });
  if (!form) return undefined;
  const piece = firstGrid(form.size, (count) => slotsAhead(place, form, count));
  const { slots } = piece;
  const [top, bottom] = [piece.rows.at(0), piece.rows.at(-1)];
  if (!top || !bottom || top.index > at) return undefined;
  const rows = piece.rows.map(({ line }) => line);
  if ((rows.length !== form.size || piece.isUnclear) && isNoGrid(piece.rows, form, place)) {
    // A long column of numbers is skipped whole. A few lines may still be cut-off one-line puzzles.
    const isLong = rows.length >= MIN_ODD_ROWS && !rows[0].isValue;
    return isLong ? { first: at, end: Math.max(at, bottom.index) + 1, cuts: [] } : undefined;
  }
  const isLarge =
    form.size > CLASSIC_SIZE &&
    rows.length >= form.size - 1 &&
    isMostlyWhole(form.reading, form.size);
  const cages = !isLarge && !hasSoundRows(form) && listOfCagesAt(place);
  if (cages) return cages;
  const { first, end, gridLines } = framed(place, piece.rows);
  if (piece.isUnclear || rows.length > form.size)
    return { first, end, cuts: [undivided(rows, form, piece)] };
  const gaps = gapsBetween(slots.slice(slots.indexOf(top), slots.indexOf(bottom) + 1), piece.rows);
  const text = { size: form.size, gaps, lines: gridLines, isBesideAnother: form.copies > 1 };
  const isSample =
    rows.length === form.sample.length && rows.every((row, index) => row === form.sample[index]);
  const cuts = splitSideBySide(rows, form).map((own) =>
    cutGrid({ ...text, rows: own }, isSample && own === rows ? form.reading : undefined),
  );
  return { first, end, cuts };
}

/** Whether most of the first rows are whole, and hold only cells that differ. */
function hasSoundRows({ reading, size }: Form): boolean {
  const isSettled = (text: string): boolean =>
    reading.dialect !== 'candidates' || text.length === 1;
  const sound = reading.rows.filter((row) => {
    const filled = row
      .map(({ text }) => text)
      .filter((text) => !isBlank(text) && text !== '-1' && isSettled(text));
    const isRow = row.length === size && filled.every((text) => couldBeCell(text, size));
    return isRow && filled.length - new Set(filled).size <= 1;
  });
  return sound.length * 2 > reading.rows.length;
}

/** Whether rows that make no whole grid are only numbers, or lists in a program. */
function isNoGrid(slots: readonly Slot[], form: Form, { lines, context }: LinePlace): boolean {
  const { size } = form;
  const rows = slots.map(({ line }) => form.rowIn(line) ?? line);
  if (rows.every(({ kind, text }) => kind !== 'cells' || isDecimal(text))) return true;
  const clean = rows.filter(({ symbols }) => size > CLASSIC_SIZE || countStrange(symbols) === 0);
  const full = clean.filter(({ widths }) => Object.values(widths).includes(size));
  const isNamed = slots.every(
    ({ line, index }) => line.core ?? (line.isValue && index > 0 && isName(lines.at(index - 1))),
  );
  if (isNamed) return full.length < MIN_ODD_ROWS;
  if (rows.filter(({ text }) => !STATISTIC.test(text)).length >= MIN_ODD_ROWS) return false;
  // A few rows after a whole grid are a damaged grid, as when a program crashes while printing.
  const isSpaced = ({ widths }: Line): boolean =>
    widths.words === widths.symbols && widths.words * 2 > size;
  const isRagged = form.reading.dialect === 'columns' && rows.length > 2;
  if (size === context.size && !context.list && (isRagged || clean.some(isSpaced))) return false;
  if (size < CLASSIC_SIZE) return size !== context.size && rows.length < size - 1;
  const isNearlyFull = ({ widths, text }: Line): boolean =>
    Math.max(widths.fields, widths.symbols) >= size - 1 || text.split(ANY_BAR).length > 2;
  return full.length === 0 && clean.filter(isNearlyFull).length < 2;
}

/** A key or a variable, unlike the bracket that opens a list of rows. */
function isName({ kind, text }: Line): boolean {
  return kind === 'code' && !/[[({]\s*$/.test(text) && /\w/.test(text);
}

function undivided(rows: readonly Line[], { size, reading }: Form, { isUnclear }: Piece): Cut {
  const spans = rows.map(({ body }) => spanOf(body));
  const last = spans[spans.length - 1];
  const problem =
    isUnclear && rows.length % size === 0
      ? unclearEnds(last)
      : rowCount(rows.length, size, last, mayBeTrimmed(reading));
  return unreadableCut(problem, spans, size);
}
