/**
 * Gives each row, column and digit of a 9x9 a "colour": a hash of those properties that shuffling
 * and relabelling do not change. Indexes 0 to 8 are the rows, 9 to 17 the columns, then the digits.
 */
export type Fingerprints = Int32Array;

export const LINES = 18;
/** Enough for nearly every puzzle. Lines that are still alike cost time, but do no harm. */
const ROUNDS = 3;

export interface Clue {
  readonly row: number;
  /** As a line, so from 9. */
  readonly column: number;
  /** As an index of the colours, so from `LINES`. */
  readonly digit: number;
}

const met = new Int32Array(LINES + 9);

/** Mixes into each colour those of the lines and digits that it meets in a clue, and its band's. */
export function refine(colours: Fingerprints, clues: readonly Clue[]): Fingerprints {
  for (let round = 0; round < ROUNDS; round++) {
    met.fill(0);
    for (const { row, column, digit } of clues) {
      met[row] += mix(colours[column], colours[digit]);
      met[column] += mix(colours[row], colours[digit]);
      met[digit] += mix(colours[row], 1) ^ mix(colours[column], 1);
    }
    for (let at = 0; at < met.length; at++) colours[at] = mix(colours[at], met[at]);
    for (let first = 0; first < LINES; first += 3) {
      const band = colours[first] + colours[first + 1] + colours[first + 2];
      for (let line = first; line < first + 3; line++) colours[line] = mix(colours[line], band);
    }
  }
  return colours;
}

/** Breaks a tie: a copy in which one line has its own colour, and rows differ from columns. */
export function singleOut(colours: Fingerprints, line: number): Fingerprints {
  const first = line < 9 ? 0 : 9;
  const copy = colours.slice();
  for (let at = first; at < first + 9; at++) copy[at] = mix(copy[at], at === line ? 2 : 3);
  return copy;
}

function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ 0x5bd1e995, 0x9e3779b1);
  hash = Math.imul((hash ^ (hash >>> 15)) + b, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
