/** The numbers and letters that name a grid's rows and columns. */
import { MIN_SIZE } from '../../model/shape';
import type { Line } from '../lines/line';
import { slice, type SourceLine } from '../lines/source';
import { wordsIn } from '../lines/tokens';

/** With the bar before it and the delimiter after it, as in `| C |`, `3,`, `[3,]` or `Row 3:`. */
const LEADING = /^[\s|]*["[]?(?:row ?|r)?(\d\d?|[a-z])"?(?:,\]|[.:)](?=\s)|[,;:\t]|(?=[\s|│║]))/i;
const TRAILING = /(?:[,;\t]|(?<=[\s|│║]))(\d\d?|[a-z])\s*$/i;
const COUNTING_START = /^\W*([a-z_]*)(?:0\W*\1[1]|0?1\W*\1(?:0)?2)|^\W*a\W*b/i;
/** Two labels in order may be chance. */
const MIN_LABELS = 3;
/** A damaged or missing row breaks the order of labels in up to two places. */
const MAX_BREAKS = 2;

/** The rows without their labels: on the left, on both sides, or on the right. */
export function unlabelled(rows: readonly SourceLine[]): SourceLine[][] {
  if (rows.every(({ text }) => /^[\d.]*$/.test(text))) return [];
  const left = without(rows, LEADING);
  return [left, left && without(left, TRAILING), without(rows, TRAILING)].filter(
    (reading) => reading !== undefined,
  );
}

/** Labels count only where they run in order down the rows. */
function without(rows: readonly SourceLine[], pattern: RegExp): SourceLine[] | undefined {
  const labels = rows.map(({ text }) => pattern.exec(text));
  const places = labels.map((label) => (label ? placeOf(label[1]) : NaN));
  const steps = places.slice(1).map((place, row) => place - places[row]);
  const inOrder = Math.max(...[1, -1].map((by) => steps.filter((step) => step === by).length));
  if (inOrder < Math.max(MIN_LABELS - 1, steps.length - MAX_BREAKS)) return undefined;
  return rows.map((row, index) => {
    const label = labels[index];
    if (!label) return row;
    return pattern === LEADING ? slice(row, label[0].length) : slice(row, 0, label.index);
  });
}

function placeOf(name: string): number {
  return /\d/.test(name) ? Number(name) : parseInt(name, 36) - 9;
}

/** `1 2 3 4 …`, `c0,c1,…` or `abc def ghi`: the names of the columns, or a row that looks so. */
export function isCountingRow({ text, symbols, widths }: Line): boolean {
  if (symbols.length < MIN_SIZE || symbols[0].text === '.' || !COUNTING_START.test(text))
    return false;
  const counts = (names: readonly string[]): boolean => {
    const first = placeOf(names[0]);
    // Forums leave out the letter I.
    const follows = (name: string, at: number): boolean =>
      placeOf(name) === first + at || (/[j-z]/i.test(name) && placeOf(name) === first + at + 1);
    return first <= 1 && names.every(follows);
  };
  if (counts(symbols.map((symbol) => symbol.text))) return true;
  if (widths.words < MIN_SIZE || widths.words === symbols.length) return false;
  return counts(wordsIn(text).map((word) => word.text.replace(/^[a-z_]+(?=\d)/i, '')));
}
