/** Grids whose blanks are spaces, so that a cell is known only by where it stands. */
import { range } from '../../model/shape';
import { ANY_BAR, isBlank, majority, symbolsIn, type Token } from '../lines/tokens';

/** The widest spacing of cells, as in `| 1   2 |`, and the most that a box's edge adds to it. */
const MAX_PITCH = 4;
const MAX_BOX_GAP = 4;
/** Room for indentation and a frame. */
const MAX_MARGIN = 40;

/** Where each cell of a row stands. */
type Ruler = readonly number[];

/** Undefined unless some cells are spaces, and there are more of those than of written blanks. */
export function readColumns(rows: readonly string[], size: number): Token[][] | undefined {
  const widest = MAX_MARGIN + size * (MAX_PITCH + 1);
  if (rows.some((row) => /[\t\n,;]/.test(row) || row.trimEnd().length > widest)) return undefined;
  const symbols = rows.map((row) => symbolsIn(row));
  const bars = rows.map((row) =>
    ANY_BAR.test(row) ? range(row.length).filter((at) => ANY_BAR.test(row[at])) : [],
  );
  // A row whose bars are out of line has lost or gained a cell. Reading it by position would put
  // its digits in the wrong columns.
  const usual = majority(bars.map(String));
  const isInLine = bars.map((own) => usual === undefined || String(own) === usual || !usual);
  const places = symbols.map((row, at) => (isInLine[at] ? row.map(({ start }) => start) : []));
  const frame = [...new Set(bars.filter((_, at) => isInLine[at]).flat())];
  const ruler =
    findRuler([...new Set(places.flat())], frame, size) ?? despiteOneRow(places, frame, size);
  if (!ruler) return undefined;
  const written = symbols.flat().filter(({ text }) => isBlank(text)).length;
  if (countSpaceCells(rows, ruler) <= written) return undefined;
  return symbols.map((row, index) => {
    const cells = ruler.map((at) => row.find(({ start }) => start === at) ?? spaceAt(at));
    const isOnRuler = row.every(({ start }) => ruler.includes(start));
    if (isOnRuler && isInLine[index]) return cells;
    return withLength(cells, size + spareCells(rows[index], ruler, bars[index], frame));
  });
}

function spaceAt(start: number): Token {
  return { start, end: start + 1, text: ' ' };
}

/** How many cells too many (or, if negative, too few) a misaligned row has. Never 0. */
function spareCells(row: string, ruler: Ruler, bars: readonly number[], frame: number[]): number {
  const moved = bars.findIndex((bar, index) => bar !== frame[index]);
  const shift =
    frame.length > 0 && moved >= 0 && moved < frame.length
      ? bars[moved] - frame[moved]
      : row.trimEnd().length - 1 - Math.max(ruler[ruler.length - 1], ...frame);
  const cells = Math.sign(shift) * Math.ceil(Math.abs(shift) / (ruler[1] - ruler[0]));
  return Math.max(-ruler.length, cells) || -1;
}

function withLength(cells: readonly Token[], length: number): Token[] {
  return range(length).map((at) => cells[at] ?? spaceAt(at));
}

/** Counts the cells that are spaces. Trailing spaces count only if no row runs past the grid. */
function countSpaceCells(rows: readonly string[], ruler: Ruler): number {
  const isExact = rows.every((row) => row.length <= ruler[ruler.length - 1] + 1);
  return (isExact ? rows : rows.map((row) => row.trimEnd()))
    .map((row) => ruler.filter((at) => row === '' || row[at]?.trim() === '').length)
    .reduce((sum, count) => sum + count, 0);
}

/** If just one row of a compact grid is too long, keep the compact spacing and blame that row. */
function despiteOneRow(places: number[][], bars: number[], size: number): Ruler | undefined {
  const long = places.filter((row) => row.some((at) => at >= size));
  const isCompact = bars.length === 0 && long.length === 1 && places.length * 2 > size;
  return isCompact ? range(size) : undefined;
}

/** The even spacing on which every symbol lies, unless several would read the grid differently. */
function findRuler(places: number[], bars: number[], size: number): Ruler | undefined {
  if (bars.length === 0 && places.every((at) => at < size)) return range(size);
  if (places.length > size) return undefined;
  const fitting: Ruler[] = [];
  const first = Math.min(...places, ...bars.map((bar) => bar + 3), MAX_MARGIN);
  for (const { box, offsets } of spacingsOf(size)) {
    for (let origin = 0; origin <= first; origin++) {
      if (!places.every((at) => offsets.includes(at - origin))) continue;
      const ruler = offsets.map((offset) => origin + offset);
      if (fitsBars(ruler, bars, box)) fitting.push(ruler);
    }
  }
  // Leading spaces are blanks, so without a frame we take the tightest spacing from column 0.
  const tightest = fitting.at(0);
  if (bars.length === 0 && tightest?.[0] === 0 && tightest[size - 1] === tightest[1] * (size - 1))
    return tightest;
  const centred = fitting.filter((ruler) => isCentred(ruler, bars));
  const likely = centred.length > 0 && bars.length > 0 ? centred : fitting;
  const columnsUnder = (ruler: Ruler): string => places.map((at) => ruler.indexOf(at)).join();
  return new Set(likely.map(columnsUnder)).size === 1 ? likely[0] : undefined;
}

interface Spacing {
  readonly box: number;
  readonly offsets: Ruler;
}

const spacingsBySize: Spacing[][] = [];

/** Every even spacing of a row's cells, the tightest first. */
function spacingsOf(size: number): Spacing[] {
  if (size in spacingsBySize) return spacingsBySize[size];
  const spacings: Spacing[] = [];
  const boxWidths = range(size).filter((width) => width > 1 && size % width === 0);
  for (let pitch = 1; pitch <= MAX_PITCH; pitch++) {
    for (let boxGap = 0; boxGap <= MAX_BOX_GAP; boxGap++) {
      for (const box of boxWidths.length > 0 ? boxWidths : [size]) {
        const offsets = range(size).map((at) => at * pitch + Math.floor(at / box) * boxGap);
        spacings.push({ box, offsets });
      }
    }
  }
  return (spacingsBySize[size] = spacings);
}

/** Bars stand between all the boxes or none, and perhaps around them, never on a cell. */
function fitsBars(ruler: Ruler, bars: readonly number[], box: number): boolean {
  const slots = bars.map((bar) => ruler.filter((at) => at < bar).length);
  const inner = new Set(slots.filter((slot) => slot > 0 && slot < ruler.length));
  return (
    (inner.size === 0 || inner.size === ruler.length / box - 1) &&
    slots.every((slot) => slot % box === 0) &&
    !bars.some((bar) => ruler.includes(bar))
  );
}

/** Whether each inner bar is midway between its cells, and each outer one as near to its cell. */
function isCentred(ruler: Ruler, bars: readonly number[]): boolean {
  const distances = bars.flatMap((bar) => {
    const next = ruler.findIndex((at) => at > bar);
    if (next < 0) return [bar - ruler[ruler.length - 1]];
    return next === 0 ? [ruler[0] - bar] : [ruler[next] - bar, bar - ruler[next - 1]];
  });
  return new Set(distances).size === 1;
}
