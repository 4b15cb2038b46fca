/** Only for classic 9x9 puzzles. */
import { toLine, type Digits } from '../../model/digits';
import { range } from '../../model/shape';
import { LINES, refine, singleOut, type Clue, type Fingerprints } from './line-colours';

const ALL_LINES = range(LINES);
const NINE = range(9);

/**
 * A line of 81 cells that is the same for two grids exactly if one is a rotated, shuffled or
 * relabelled copy of the other. It is the copy whose lines are sorted by colour (see
 * `line-colours.ts`).
 */
export function canonicalForm(digits: Digits): string {
  const clues: Clue[] = [];
  digits.forEach((digit, cell) => {
    if (digit === 0) return;
    clues.push({ row: Math.floor(cell / 9), column: 9 + (cell % 9), digit: LINES + digit - 1 });
  });
  // Where colours leave the order open, each choice is tried and the least result is taken.
  const leastForm = (colours: Fingerprints): string => {
    const alike = firstAlike(digits, refine(colours, clues));
    if (alike.length === 0) return arranged(digits, colours);
    return alike
      .map((line) => leastForm(singleOut(colours, line)))
      .reduce((a, b) => (a < b ? a : b));
  };
  return leastForm(new Int32Array(LINES + 9));
}

/**
 * The lines that share the lowest tied colour. Twins count as one, as swapping them changes
 * nothing.
 */
function firstAlike(digits: Digits, colours: Fingerprints): number[] {
  const lines = ALL_LINES.filter((line) => !hasEarlierTwin(digits, colours, line));
  let least = Infinity;
  for (const a of lines) {
    for (const b of lines)
      if (a < b && colours[a] === colours[b]) least = Math.min(least, colours[a]);
  }
  return lines.filter((line) => colours[line] === least);
}

/** Twins are lines of one band with the same colour and the same digits, such as empty ones. */
function hasEarlierTwin(digits: Digits, colours: Fingerprints, line: number): boolean {
  for (let other = line - (line % 3); other < line; other++) {
    if (colours[other] !== colours[line]) continue;
    const across = line < 9 ? 9 : 0;
    const isSame = (at: number): boolean =>
      digitAt(digits, line, across + at) === digitAt(digits, other, across + at);
    if (NINE.every(isSame)) return true;
  }
  return false;
}

/** Where two lines cross. */
function digitAt(digits: Digits, a: number, b: number): number {
  return a < b ? digits[9 * a + b - 9] : digits[9 * b + a - 9];
}

/** The grid with its lines in the order of their colours, and its digits named as they appear. */
function arranged(digits: Digits, colours: Fingerprints): string {
  const byFirst = (a: number[], b: number[]): number => colours[a[0]] - colours[b[0]];
  const band = (first: number): number[] =>
    [first, first + 1, first + 2].sort((a, b) => colours[a] - colours[b]);
  const direction = (first: number): number[] => {
    const [a, b, c] = [band(first), band(first + 3), band(first + 6)].sort(byFirst);
    return [...a, ...b, ...c];
  };
  const [rows, columns] = [direction(0), direction(9)].sort(byFirst);
  const names = [0];
  const result: number[] = [];
  let named = 0;
  for (const row of rows) {
    for (const column of columns) result.push((names[digitAt(digits, row, column)] ??= ++named));
  }
  return toLine(result);
}
