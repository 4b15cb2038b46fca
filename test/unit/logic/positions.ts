import { Grid } from '../../../src/logic/grid';
import { setOf, type Candidate } from '../../../src/model/bits';
import { blankGrid } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { startOf } from '../../../src/model/position';
import { CLASSIC } from '../../../src/model/rules';

const NINE = geometryOf(CLASSIC);

/** 81 words: a digit for a filled cell, several for its candidates, or a dot for all of them. */
export function readPosition(text: string) {
  const words = text.match(/\d+|\./g)!;
  const digits = words.map((word) => (/^\d$/.test(word) ? Number(word) : 0));
  const grid = Grid.of(startOf(digits));
  words.forEach((word, cell) => {
    if (word.length > 1)
      grid.candidatesIn([cell], ~digitSet(word)).forEach((at) => grid.remove(at));
  });
  return grid;
}

/**
 * Narrows an empty grid with clauses that semicolons separate:
 * `r1c1 is 5`, `r1c12 only 34`, `no 34 at r1c12 r5c5` or `row 1 has 5 at r1c12`.
 * `r12c34` stands for four cells.
 */
export function gridWhere(clauses: string) {
  const grid = Grid.of(startOf(blankGrid(9)));
  for (const clause of clauses.split(/;\s*/)) {
    const cells = cellsNamed(clause);
    const [, verb, digits] = /(is|only|no|has) (\d+)/.exec(clause)!;
    const house = NINE.houses.find((each) => clause.startsWith(each.name));
    const where = house ? house.cells.filter((cell) => !cells.includes(cell)) : cells;
    const set = verb === 'only' ? NINE.allDigits & ~digitSet(digits) : digitSet(digits);
    for (const candidate of grid.candidatesIn(where, set)) {
      if (verb === 'is') grid.place(candidate);
      else grid.remove(candidate);
    }
  }
  return grid;
}

/** The candidates that clauses such as `34 at r1c12; 5 at r2c2` name. */
export function candidatesNamed(clauses: string): Candidate[] {
  return clauses.split(/;\s*/).flatMap((clause) => {
    const digits = NINE.digits.filter((digit) => clause.split(' ')[0].includes(String(digit)));
    return cellsNamed(clause).flatMap((cell) => digits.map((digit) => ({ cell, digit })));
  });
}

function cellsNamed(text: string) {
  return [...text.matchAll(/r(\d+)c(\d+)/g)].flatMap(([, rows, columns]) =>
    [...rows].flatMap((row) => [...columns].map((column) => Number(row) * 9 + Number(column) - 10)),
  );
}

function digitSet(digits: string) {
  return [...digits].reduce((set, digit) => set | setOf(Number(digit)), 0);
}
