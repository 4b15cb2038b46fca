/** Tells a grid's size from its rows. */
import { hasBoxes, MAX_SIZE, MIN_SIZE, range, shapeOf } from '../../model/shape';
import { couldBeCell, isLargeDigit } from '../grids/alphabet';
import { clashesIn } from '../grids/clashes';
import { CLASSIC_SIZE } from '../grids/cut';
import { isCountingRow, unlabelled } from '../grids/labels';
import { chooseReading, isMostlyWhole } from '../grids/readings';
import { WAYS, type Line, type Widths } from '../lines/line';
import { commonest, isBlank, numberOf, startsWithBar } from '../lines/tokens';

export interface Rows {
  readonly rows: readonly Line[];
  /** How many rows there are above each gap, and in all. */
  readonly gapsAt: readonly number[];
  /** How many lines above each of those may be rows of blanks. */
  readonly blanksAt: readonly number[];
}

export interface Sizes {
  readonly declared?: number;
  /** That of the grid before. */
  readonly previous?: number;
}

/** More rows than two of the largest grids have. Beyond this, counting rows tells us no size. */
export const MAX_ROWS = MAX_SIZE * 2 + 1;
/** Labels or margins on both sides add up to three tokens to a row. */
const MAX_MARGINS = 3;
/** Up to this many cells that do not fit a size are typos. More mean that the size is wrong. */
const MAX_TYPOS = 2;
/** With labels and an extra row or column, a 9x9 can look as large as this. */
const LARGEST_MISTAKEN = 11;
/** The share of cells that the sparsest small puzzles give, such as 8 of a 6x6. */
export const LEAST_GIVEN = 0.22;
const SIDE_BY_SIDE_SIZES = [4, 6, 16];

/**
 * Chooses the size. A declared one wins. Next comes one at which the rows are an exact square, or
 * several squares side by side. A damaged grid gets the size of the grid before it, or else the
 * width of most of its rows, or else 9.
 */
export function sizeOf(
  all: Rows,
  widths: Partial<Widths>,
  isNineWide: boolean,
  { declared, previous }: Sizes,
): { size: number; copies: number } {
  const { rows, heights } = withoutHeadings(all, widths);
  const divides = (size: number): boolean =>
    heights.some((height) => height % size === 0) || mayEndOutOfView(all, size);
  const single = (size: number): { size: number; copies: number } => ({ size, copies: 1 });
  const beside = (size: number): { size: number; copies: number } => {
    return { size, copies: copiesOf(rows, widths, size) };
  };
  if (declared) return beside(declared);
  // A line such as `- - - -` counts as an empty row if the grid needs it to be square.
  const needsBlanks = (size: number): boolean =>
    all.gapsAt.some((height, at) => height < size && size <= height + all.blanksAt[at]);
  const isNineTall = heights.includes(CLASSIC_SIZE) && !isCountingRow(rows[0]);
  const fitsNine = (): boolean =>
    isMostlyWhole(chooseReading(rows.slice(0, CLASSIC_SIZE), CLASSIC_SIZE), CLASSIC_SIZE);
  if ((isNineWide && divides(CLASSIC_SIZE)) || (needsBlanks(CLASSIC_SIZE) && fitsNine()))
    return single(CLASSIC_SIZE);
  const hasDigits = rows.some(({ text }) => /[1-9]/.test(text));
  if (hasDigits && rows.length > MIN_SIZE && beside(CLASSIC_SIZE).copies > 1)
    return beside(CLASSIC_SIZE);

  // Even bare delimiters take a character for each cell but the last.
  const widest = Math.max(...rows.map(({ text }) => text.length)) + 1;
  const sizes = possibleSizes(widths, heights).filter((size) => size <= widest);
  const fitting = sizes.flatMap((size) => evidenceFor(rows, size) ?? []);
  const exact = fitting.find(({ size, isRagged, hasLarge, isSound }) => {
    if (isNineWide && size > CLASSIC_SIZE && !hasLarge) return false;
    if (!isNineWide && !isNineTall && needsBlanks(size)) return true;
    if (size === CLASSIC_SIZE - 1 && rows.length === CLASSIC_SIZE && isNineTall) return false;
    if (isRagged)
      return heights.includes(size) && (hasLarge || (!isNineTall && hasEvenBands(heights, size)));
    if (size < CLASSIC_SIZE || hasLarge) return divides(size);
    return heights.includes(size) && (size > LARGEST_MISTAKEN || (!isNineTall && isSound));
  });
  if (exact || isNineWide) return single(exact?.size ?? CLASSIC_SIZE);
  const pair = SIDE_BY_SIDE_SIZES.find((size) => heights.includes(size) && beside(size).copies > 1);
  if (pair) return beside(pair);
  const isNear = (size: number): boolean =>
    fitting.some((fit) => fit.size === size || fit.size === size - 1);
  if (previous && isNear(previous)) return single(previous);
  const byWidth = fitting.find(
    ({ size, isRagged, hasLarge }) =>
      hasLarge || (!isRagged && !isNineTall && hasBoxes(shapeOf(size)) && rows.length * 2 > size),
  );
  return single(byWidth?.size ?? CLASSIC_SIZE);
}

/**
 * Whether the rows may be many grids of this size with no gap between them, which go on past the
 * rows that were read. Any gaps must then fall between bands.
 */
function mayEndOutOfView({ rows, gapsAt }: Rows, size: number): boolean {
  const gaps = gapsAt.slice(0, -1);
  return rows.length >= MAX_ROWS && gaps.every((at) => at % gaps[0] === 0 && size % gaps[0] === 0);
}

/**
 * Whether the gaps divide a grid of this size into equal bands. If not, and blanks are spaces, an
 * empty line is really an empty row of a taller grid.
 */
function hasEvenBands(heights: readonly number[], size: number): boolean {
  const ends = [...heights.filter((height) => height < size), size];
  return ends.every((height, band) => height * ends.length === size * (band + 1));
}

/** Drops leading lines that give a size or a count. `heights` counts the rows above each gap. */
function withoutHeadings(
  { rows: all, gapsAt }: Rows,
  widths: Partial<Widths>,
): { rows: readonly Line[]; heights: number[] } {
  const agreed = WAYS.filter((way) => (widths[way] ?? 0) >= MIN_SIZE);
  const isWide = (row: Line): boolean => agreed.some((way) => row.widths[way] === widths[way]);
  // Where blanks are spaces, rows agree on their number of symbols only by chance.
  const length = all.find(isWide)?.text.length;
  const headings = Math.max(
    0,
    all.findIndex((row) => isWide(row) || row.text.length === length),
  );
  const rows = all.slice(headings);
  // The names of the columns may be a row or not, so both heights count.
  const spare = isCountingRow(rows[0]) ? [headings, headings + 1] : [headings];
  const heights = gapsAt.flatMap((count) => spare.map((less) => count - less));
  return { rows, heights: heights.filter((height) => height > 0) };
}

function possibleSizes(widths: Partial<Widths>, heights: readonly number[]): number[] {
  const shown = range(MAX_MARGINS + 1).flatMap((less) =>
    WAYS.map((way) => (widths[way] ?? 0) - less),
  );
  return [...new Set([...shown, ...heights])].filter(
    (size) => size >= MIN_SIZE && size <= MAX_SIZE && size !== CLASSIC_SIZE,
  );
}

/** How many grids of a size stand side by side in the rows, with a gap between them. */
function copiesOf(rows: readonly Line[], widths: Partial<Widths>, size: number): number {
  // A spreadsheet has two grids with up to two empty columns between them.
  const spare = (widths.fields ?? 0) - 2 * size;
  const isSmall = ({ text }: Line): boolean => !/\d\d/.test(text);
  if (
    size === CLASSIC_SIZE &&
    spare >= 0 &&
    spare <= 2 &&
    rows.every(isSmall) &&
    !rows[0].text.includes('|')
  )
    return 2;
  const copies = (widths.symbols ?? 0) / size;
  // One grid of two-digit numbers also has extra symbols, but rarely an exact multiple of its
  // words.
  const { symbols = 0, words = 1 } = widths;
  if (!Number.isInteger(copies) || copies < 2 || words === 1 || symbols % words !== 0) return 1;
  const misfits = rows
    .slice(0, size)
    .flatMap((row) => row.symbols)
    .filter(({ text }) => (numberOf(text) ?? 0) > size || (size <= 9 && isLargeDigit(text)));
  if (size === CLASSIC_SIZE) return misfits.length <= size ? copies : 1;
  const gapBefore = (row: Line, at: number): number =>
    row.symbols[at].start - row.symbols[at - 1].end;
  const hasGutter = rows.some(
    (row) => row.symbols.length > size && gapBefore(row, size) > gapBefore(row, 1) + 1,
  );
  return hasGutter && misfits.length <= MAX_TYPOS ? copies : 1;
}

interface Evidence {
  readonly size: number;
  /** Its blanks are spaces. */
  readonly isRagged: boolean;
  /** It has digits that no 9x9 has. */
  readonly hasLarge: boolean;
  /** No column repeats a digit. One would if this were a smaller grid with a row pasted twice. */
  readonly isSound: boolean;
}

/** Undefined unless most rows have this many cells, and those could be its digits and blanks. */
function evidenceFor(all: readonly Line[], size: number): Evidence | undefined {
  const first = isCountingRow(all[0]) && all.length > 1 ? 1 : 0;
  const reading = chooseReading(all.slice(first, size), size);
  // The lower rows may be those of the next grid, in another layout.
  const top = { ...reading, rows: reading.rows.slice(0, Math.max(size / 2, MIN_SIZE)) };
  if (!isMostlyWhole(reading, size) || !isMostlyWhole(top, size)) return undefined;
  // What lies outside a frame's bars is not a column of blanks.
  const { widths, text } = all[first];
  if (reading.dialect === 'fields' && widths.fields === size && startsWithBar(text))
    return undefined;
  const isRagged = reading.dialect === 'columns';
  if (isRagged && size < CLASSIC_SIZE) {
    if (reading.rows.some(({ length }) => length !== size) || mayBeNineWide(all, size))
      return undefined;
  }
  // Letters that name the rows of a 9x9 are no digits of a 10x10.
  const hasLabels = size === CLASSIC_SIZE + 1 && unlabelled(reading.sources).length > 0;
  const digits = reading.rows
    .flatMap((row) => (row.length === size ? row.slice(hasLabels ? 1 : 0) : []))
    .map(({ text }) => text)
    .filter((text) => !isBlank(text));
  const large = digits.filter((text) => isLargeDigit(text) && couldBeCell(text, size));
  // Digits above 9 in only one row are typos. A larger grid has them in several.
  const isSpread =
    reading.rows.filter((row) => row.some(({ text }) => isLargeDigit(text))).length > 1;
  const hasLarge =
    isSpread &&
    new Set(large).size > (size > LARGEST_MISTAKEN ? MAX_TYPOS : 0) &&
    large.length > MAX_TYPOS;
  if (isRagged && (size > CLASSIC_SIZE ? !hasLarge : digits.length < size)) return undefined;
  return countMisfits(digits, size) > allowedMisfits(size, isRagged)
    ? undefined
    : {
        size,
        isRagged,
        hasLarge,
        isSound: large.length > 0 || !clashesIn(reading.rows, size).inColumn,
      };
}

/**
 * Whether rows that seem to be a smaller grid could be a 9x9 with spaces as blanks. An empty column
 * would look like a gap between boxes, or vanish from the end of rows that are not padded.
 */
function mayBeNineWide(rows: readonly Line[], size: number): boolean {
  const texts = rows.slice(0, CLASSIC_SIZE).map(({ text }) => text);
  if (!texts.every((text) => /^[\d ]*$/.test(text))) return false;
  const widest = Math.max(...texts.map(({ length }) => length));
  const isPadded = texts.every(({ length }) => length === widest);
  if (size === CLASSIC_SIZE - 1 && widest <= size) return texts.some(({ length }) => length < size);
  const isSparse = texts.join('').replaceAll(' ', '').length < size * size * LEAST_GIVEN;
  return widest === CLASSIC_SIZE || (widest < CLASSIC_SIZE && !isPadded && isSparse);
}

/**
 * Counts the cells that this size cannot have. It leaves out the commonest unknown text, which may
 * be the grid's blank, and letters, if the grid uses them as its digits.
 */
function countMisfits(digits: readonly string[], size: number): number {
  const strange = digits.filter((text) => !couldBeCell(text, size));
  const unlettered = digits.filter(
    (text) => !/^[a-h]$/i.test(text) || parseInt(text, 36) - 9 > size,
  );
  if (strange.length === 0 || unlettered.length * 2 < digits.length)
    return Math.min(strange.length, new Set(unlettered).size);
  const usual = commonest(strange);
  return strange.filter((text) => text !== usual || numberOf(text) !== undefined).length;
}

/** An 8x8 with a 9 in it is a 9x9 that has lost a row and a column. */
function allowedMisfits(size: number, isRagged: boolean): number {
  if (size > CLASSIC_SIZE) return size;
  return isRagged || size === CLASSIC_SIZE - 1 ? 0 : MAX_TYPOS;
}
