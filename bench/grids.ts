/** Random classic grids, for the benchmarks and for the solver's tests. */
import { digitsIn } from '../src/model/bits';
import { candidatesAt } from '../src/model/candidates';
import type { Digits } from '../src/model/digits';
import { geometryOf } from '../src/model/geometry';
import { CLASSIC } from '../src/model/rules';
import { shuffled, type Random } from '../src/logic/random';
import { anySolution, solve } from '../src/solver/solve';

const NINE = geometryOf(CLASSIC);
const { cells: CELLS, digits: DIGITS } = NINE;

/** Up to `clues` digits, scattered with no duplicate. There may be any number of solutions. */
export function sparseGrid(clues: number, random: Random): Digits {
  const digits = CELLS.map(() => 0);
  for (const cell of shuffled(CELLS, random).slice(0, clues)) {
    digits[cell] = shuffled(digitsIn(candidatesAt(NINE, digits, cell)), random)[0] ?? 0;
  }
  return digits;
}

/** The same puzzle in disguise: rows, columns and digits are reordered, and it may be mirrored. */
export function reshuffled(digits: Digits, random: Random): Digits {
  const lines = (): number[] =>
    shuffled([0, 3, 6], random).flatMap((first) => shuffled([first, first + 1, first + 2], random));
  const [rows, columns, names] = [lines(), lines(), [0, ...shuffled(DIGITS, random)]];
  const [down, across] = random() < 0.5 ? [9, 1] : [1, 9];
  return CELLS.map(
    (cell) => names[digits[down * rows[NINE.rowOf(cell)] + across * columns[NINE.columnOf(cell)]]],
  );
}

export function fullGrid(random: Random): Digits {
  for (;;) {
    const solution = anySolution(CLASSIC, sparseGrid(17, random));
    if (solution) return reshuffled(solution, random);
  }
}

/** A puzzle with one solution and no clue to spare. */
export function minimalPuzzle(random: Random): Digits {
  const digits = [...fullGrid(random)];
  for (const cell of shuffled(CELLS, random)) {
    const digit = digits[cell];
    digits[cell] = 0;
    if (solve(CLASSIC, digits).count !== 1) digits[cell] = digit;
  }
  return digits;
}
