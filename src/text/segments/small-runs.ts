/** Puzzles on one line that are no longer than a larger grid's row, such as a 4x4's 16 cells. */
import { range } from '../../model/shape';
import { couldBeCell } from '../grids/alphabet';
import { isGap, type Line } from '../lines/line';
import { isBlank, symbolsIn, wordsIn, type Token } from '../lines/tokens';
import type { LinePlace, Segment } from './segment';

type Run = readonly Token[];

export function smallRuns(place: LinePlace): Run[] | undefined {
  const { lines, at, context, declaredSize } = place;
  const line = lines.at(at);
  if (line.kind !== 'cells' && line.kind !== 'text') return undefined;
  const size = declaredSize ?? (line.symbols.length === 36 ? 6 : 4);
  const runs = runsIn(line, size);
  if (runs.length === 0) return undefined;
  if (declaredSize || context.list?.size === size) return runs;
  if (line.kind === 'text' && !runs.some(repeatsDigit)) return undefined;
  return isRowOfLargerGrid(place, size) ? undefined : runs;
}

/** Whether a supposed damaged grid is really a list of small puzzles with a damaged first line. */
export function isListOfSmallRuns(place: LinePlace, { first, end, cuts: [cut] }: Segment): boolean {
  if (cut.grid.problems.length === 0) return false;
  const whole = range(end - first).filter((row) => smallRuns({ ...place, at: first + row }));
  return whole.length * 2 > cut.grid.rows.length;
}

function runsIn({ text, symbols, kind }: Line, size: number): Run[] {
  const cells = size * size;
  if (symbols.length < cells) return [];
  const words = wordsIn(text).filter((word) => word.text.length === cells);
  const isSeparated = words.length === 0 && kind === 'cells' && symbols.length === cells;
  const runs = isSeparated ? [symbols] : words.map(({ start, end }) => symbolsIn(text, start, end));
  return runs.filter((run) => run.every((cell) => couldBeCell(cell.text, size)));
}

function repeatsDigit(run: Run): boolean {
  const digits = run.map(({ text }) => text).filter((text) => !isBlank(text));
  return new Set(digits).size < digits.length;
}

/**
 * Whether 16 cells, say, are a 16x16's row and not a whole 4x4. The lines below decide: rows of the
 * larger grid have higher digits, and do not repeat a digit.
 */
function isRowOfLargerGrid({ lines, at }: LinePlace, size: number): boolean {
  const cells = size * size;
  let [rows, repeating, high] = [0, 0, 0];
  for (let next = at; rows <= cells && next < at + cells * 3; next++) {
    const line = lines.at(next);
    if (isGap(line)) continue;
    const run = runsIn(line, size).at(0);
    const { words, symbols } = line.widths;
    if (!run && (line.kind !== 'cells' || (words !== cells && Math.abs(symbols - cells) > 1)))
      break;
    rows++;
    if (!run) high++;
    else if (repeatsDigit(run)) repeating++;
  }
  return high * 2 >= rows || (rows >= cells - 1 && repeating * 2 < rows);
}
