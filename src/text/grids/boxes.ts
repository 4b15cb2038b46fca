/** The boxes that a grid shows, where its size allows more than one kind. */
import { hasBoxes, range, shapeOf, type Shape } from '../../model/shape';
import type { Line } from '../lines/line';
import { majority } from '../lines/tokens';
import type { CellReading } from './readings';

/** @param rowGaps What stands between each row and the next, as equal strings where it is alike. */
export function drawnBoxes(
  { rows, sources }: CellReading,
  rowGaps: readonly string[],
  size: number,
): Shape | undefined {
  const whole = range(rows.length).filter((row) => rows[row].length === size);
  const widths = whole.map((row) => {
    const gaps = rows[row].slice(1).map(({ start }, at) => {
      return sources[row].text.slice(rows[row][at].end, start);
    });
    // Bars are tried before spaces, since one- and two-digit numbers make the spacing uneven.
    const pitches = (edge: 'start' | 'end'): string[] =>
      rows[row].slice(1).map((cell, at) => String(cell[edge] - rows[row][at][edge]));
    const bars = gaps.map((gap) => gap.trim());
    return (
      periodOf(bars) ?? periodOf(gaps) ?? periodOf(pitches('end')) ?? periodOf(pitches('start'))
    );
  });
  const [boxColumns, boxRows] = [majority(widths), periodOf(rowGaps)];
  if (boxColumns) return { size, boxRows: size / boxColumns, boxColumns };
  return boxRows && size % boxRows === 0
    ? { size, boxRows, boxColumns: size / boxRows }
    : undefined;
}

/** The width of a box, if every nth gap differs from the rest, as in `1 2 | 3 4 | 5 6`. */
function periodOf(gaps: readonly string[]): number | undefined {
  const period = gaps.findIndex((gap) => gap !== gaps[0]) + 1;
  const repeats = gaps.every((gap, at) => (gap === gaps[0]) === ((at + 1) % period !== 0));
  return period > 1 && (gaps.length + 1) % period === 0 && repeats ? period : undefined;
}

/**
 * The boxes that a header such as `3x4` or `3 4` gives, on one line or two, if they fit the size.
 */
export function headedBoxes(captions: readonly Line[], size: number): Shape | undefined {
  const header = captions
    .filter(({ kind }) => kind !== 'empty')
    .slice(-2)
    .map(({ text }) => text.trim())
    .join('\n');
  const match = /(?:^|\n|\s)(\d+)(?: ?[x×] ?|[ ,\n])(\d+)$/i.exec(header);
  const shape = match
    ? { size, boxRows: Number(match[1]), boxColumns: Number(match[2]) }
    : undefined;
  return shape && shape.boxRows * shape.boxColumns === size && hasBoxes(shape) ? shape : undefined;
}

export function hasChoiceOfBoxes(size: number): boolean {
  const usual = shapeOf(size);
  return hasBoxes(usual) && (usual.boxRows !== usual.boxColumns || size === 16);
}
