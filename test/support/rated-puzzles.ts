import { fromLine } from '../../src/model/digits';
import { startOf } from '../../src/model/position';

/** Rated 1.2. */
export const EASY =
  '...61.....8.3..76.6..8......4275..388.......576..8314......8..4.24..1.5.....36...';
export const EASY_SOLUTION =
  '259617483481395762637842591142759638893164275765283149976528314324971856518436927';
/** Rated 4.2, for an XY-Wing. */
export const HARD =
  '...41.....45...967..2....3438..........3.4..........9572....5..631...74.....97...';

/** Its next digit is seven steps away, with chains and a forcing chain among them. */
export const MANY_STEPS =
  '62.13.97..3.....8.5.....623479..3..2183.4....2657..3..34.891.56.5.......8...2....';
/** A text in which no step leads to a digit. */
export const BEYOND_STEPS = `[Rules]
diagonal
[Puzzle]
..4.6.8.....8......82..3.7..4.......19............8.......56....5..8....87623..1.
`;

export const HOSTILE_TITLE = '<img src=x onerror=alert(1)> [a](command:x) $(bug)';

/** A game with entries by cell. In `EASY`, r1c1 is 2; a 3 there is wrong, and a 6 clashes. */
export function gameOf(line: string, entries: Record<number, number> = {}) {
  const givens = fromLine(line);
  return { ...startOf(givens), grid: givens.map((digit, cell) => entries[cell] ?? digit) };
}
