import { fromLine } from '../../src/model/digits';

/** A puzzle with one solution. */
export const PUZZLE =
  '47.9.........1..8...5.3.9...8.3.912..1927...4.2...4...2...4......1........78...3.';
export const SOLUTION =
  '478925613932617485165438972784359126319276854526184397293541768851763249647892531';
/** The same puzzle turned upside down. */
export const OTHER = [...PUZZLE].reverse().join('');
/** It has two solutions, which differ in r1c3. */
export const AMBIGUOUS =
  '47.92.61393261748516.43.972784359126319276854526184397293541768851763249647892531';

export function rowsOf(line: string) {
  return line.match(/.{9}/g)!;
}

/** Nine rows, each ended by a line break. */
export function compact(line: string) {
  return rowsOf(line).join('\n') + '\n';
}

export function game(givens: string, state = givens) {
  return `[Puzzle]\n${compact(givens)}[State]\n${compact(state)}`;
}

/** The line with cells replaced, as in `{ r1c3: '2' }`. */
export function withCells(line: string, cells: Record<string, string>) {
  const chars = [...line];
  for (const [name, char] of Object.entries(cells))
    chars[Number(name[1]) * 9 + Number(name[3]) - 10] = char;
  return chars.join('');
}

export function matrixOf(line: string) {
  return rowsOf(line).map((row) => fromLine(row.repeat(9)).slice(0, 9));
}
