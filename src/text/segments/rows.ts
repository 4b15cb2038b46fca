/** Grids with a line for each row. */
import { clashesIn } from '../grids/clashes';
import { CLASSIC_SIZE, unreadableCut, type Cut } from '../grids/cut';
import { rowCount, unclearEnds } from '../grids/faults';
import { cutGrid } from '../grids/grid';
import { chooseReading } from '../grids/readings';
import { isGap, type Line } from '../lines/line';
import { spanOf } from '../lines/source';
import { ANY_BAR, countStrange, delimiterOf, fieldsIn, wordsIn, type Token } from '../lines/tokens';
import { formAt, isDecimal, type Form } from './form';
import { framed } from './frame';
import { clearGrid, firstGrid, gapsBetween, type Ahead, type Piece } from './grid-end';
import type { Place, Segment } from './segment';
import { splitSideBySide } from './side-by-side';
import { isNear, judge, letterOf, type Slot } from './slots';

/**
 * Where nothing marks a grid's end, so many grids are looked at. Rows that are shifted by a
 * missing one clash in most grids, even of 17 clues, so hardly ever in none of these.
 */
const GRIDS_AHEAD = 10;
/** So many lines without a row end any grid, which bounds the memory that one can take. */
const MAX_GAP = 200;
/** Fewer lines that are not like rows are numbers or a table of something else. */
const MIN_ODD_ROWS = 5;

export function rowsAt(place: Place): Segment | undefined {
  const { lines, at, context, declaredSize } = place;
  const form = formAt(lines, at, { declared: declaredSize, previous: context.size });
  if (!form) return undefined;
  const { piece, slots } = pieceAt(place, form);
  const [top, bottom] = [piece.rows.at(0), piece.rows.at(-1)];
  if (!top || !bottom || top.index > at) return undefined;
  const rows = piece.rows.map(({ line }) => line);
  if ((rows.length !== form.size || piece.isUnclear) && isNoGrid(rows, form, place))
    return { first: top.index, end: Math.max(at, bottom.index) + 1, cuts: [] };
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

function pieceAt(place: Place, form: Form): { piece: Piece; slots: readonly Slot[] } {
  const { size } = form;
  const near = slotsAhead(place, form, size + 1);
  const clear = clearGrid(near);
  if (clear) return { piece: clear, slots: near.slots };
  const far = slotsAhead(place, form, size * GRIDS_AHEAD);
  return { piece: firstGrid(far), slots: far.slots };
}

/** The lines that may be rows, from those just above the place on. */
function slotsAhead({ lines, free, at }: Place, form: Form, limit: number): Ahead {
  const slots: Slot[] = [];
  let start = at;
  while (start > Math.max(free, at - form.size * 2) && judge(lines.at(start - 1), form) !== 'end')
    start--;
  let gap = '';
  let last = at;
  // Those above the place that have no part in the grid should not shorten the view.
  let above = 0;
  for (let index = start; slots.length < limit + above || index <= at; index++) {
    const line = lines.at(index);
    const verdict = judge(line, form);
    const startsAnother = gap !== '' && index > at && isOtherLayout(line, lines, index, form);
    if (verdict === 'end' || index > last + MAX_GAP || startsAnother)
      return ahead(slots, true, form);
    if (verdict === 'gap') {
      gap += letterOf(line);
      continue;
    }
    // Lines above the place were passed over, so none of them has to be a row.
    const doubt = verdict === 'row' ? (index < at ? 1 : undefined) : verdict;
    slots.push({ index, line, doubt, gap });
    if (index < at && !isGap(line)) above++;
    gap = '';
    last = Math.max(index, at);
  }
  return ahead(slots, false, form);
}

/** Two lines of cells that are like each other, and not like the rows so far. */
function isOtherLayout(line: Line, lines: Place['lines'], index: number, form: Form): boolean {
  if (line.kind !== 'cells' || form.reading.dialect === 'columns' || isNear(line, form))
    return false;
  const next = lines.at(index + 1);
  return next.kind === 'cells' && !isNear(next, form);
}

function ahead(slots: readonly Slot[], isComplete: boolean, form: Form): Ahead {
  const clashes = (rows: readonly Slot[]): boolean => {
    const [first, last] = [rows[0].line, rows[rows.length - 1].line];
    // Each grid of a long run is in view ten times.
    if (first.clashesDownTo?.line === last && rows.every(({ doubt }) => doubt === undefined))
      return first.clashesDownTo.clashes;
    const { inColumn, inBox } = clashesIn(
      rows.map(({ line }) => cellsIn(line, form)),
      form.size,
    );
    first.clashesDownTo = { line: last, clashes: inColumn || inBox };
    return inColumn || inBox;
  };
  return { slots, isComplete, size: form.size, clashes };
}

const knownCells = new WeakMap<Line, readonly Token[]>();

/** A row's cells as far as they can be told without its grid. */
function cellsIn(line: Line, { size, reading, sample }: Form): readonly Token[] {
  if (line.symbols.length === size) return line.symbols;
  let cells = knownCells.get(line);
  if (!cells) {
    if (reading.dialect === 'symbols' && line.widths.words === size) cells = wordsIn(line.text);
    else if (line.widths.fields === size)
      cells = fieldsIn(line.text, delimiterOf(line.text, size) ?? ',');
    else if (reading.isLabelled) cells = line.symbols.slice(1);
    else cells = chooseReading([line, ...sample.slice(0, 3)], size).rows[0];
    knownCells.set(line, cells);
  }
  return cells;
}

/** Whether rows that make no whole grid are only numbers, or lists in a program. */
function isNoGrid(rows: readonly Line[], form: Form, { lines, at, context }: Place): boolean {
  const { size } = form;
  const cells = rows.map((row) => form.rowIn(row) ?? row);
  if (cells.every(({ kind, text }) => kind !== 'cells' || isDecimal(text))) return true;
  if (rows.length >= MIN_ODD_ROWS) return false;
  if (rows[0].core || (rows[0].isValue && at > 0 && isName(lines.at(at - 1)))) return true;
  if (size < CLASSIC_SIZE) return size !== context.size && rows.length < size - 1;
  const count = (row: Line): number => Math.max(row.widths.fields, row.symbols.length);
  const clean = cells.filter((row) => size > CLASSIC_SIZE || countStrange(row.symbols) === 0);
  const isFull = (row: Line): boolean =>
    row.symbols.length === size || row.widths.fields === size || row.widths.words === size;
  const isNearlyFull = (row: Line): boolean =>
    count(row) >= size - 1 || row.text.split(ANY_BAR).length > 2;
  return !clean.some(isFull) && clean.filter(isNearlyFull).length < 2;
}

/** A key or a variable, unlike the bracket that opens a list of rows. */
function isName({ kind, text }: Line): boolean {
  return kind === 'code' && !/[[({]\s*$/.test(text) && /\w/.test(text);
}

function undivided(rows: readonly Line[], { size }: Form, { isUnclear }: Piece): Cut {
  const spans = rows.map(({ body }) => spanOf(body));
  const last = spans[spans.length - 1];
  const problem =
    isUnclear && rows.length % size === 0 ? unclearEnds(last) : rowCount(rows.length, size, last);
  return unreadableCut(problem, spans, size);
}
