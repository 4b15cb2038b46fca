import {
  countBits,
  digitsIn,
  isSingle,
  lowestDigit,
  pick,
  setOf,
  type Candidate,
  type DigitSet,
} from '../../model/bits';
import type { House } from '../../model/rule';
import { cellsHoldOnly, confinedTo, type Reliance } from '../finding';
import type { Grid } from '../grid';
import { cellsOf, digitsOf, isSame } from '../step';
import { subsetsOf } from '../subsets';

/**
 * A deadly pattern could be filled in two ways, so in a puzzle with one solution one of its extra
 * candidates is true. This is what follows from that, in the four types that players know.
 */
export interface Escape {
  readonly type: 1 | 2 | 3 | 4;
  readonly remove: readonly Candidate[];
  /** For type 3, how many digits its naked set has, and how many the house lacks besides. */
  readonly set?: { readonly naked: number; readonly hidden: number };
  /** For type 3, the other cells of that set. */
  readonly partners?: readonly number[];
  readonly houses: readonly House[];
  readonly reason: () => string;
  readonly reliesOn: Reliance;
}

/** All the removals that follow from knowing that one of the extra candidates is true. */
export function escapesBy(grid: Grid, extras: readonly Candidate[]): Escape[] {
  const cells = cellsOf(extras);
  const digits = digitsOf(extras);
  const escapes =
    cells.length === 1
      ? [inOneCell(grid, cells[0], digits)]
      : isSingle(digits)
        ? [ofOneDigit(grid, cells, lowestDigit(digits))]
        : grid
            .housesWith(cells)
            .flatMap((house) => [
              ...inNakedSet(grid, house, cells, digits),
              ...besideLockedDigit(grid, house, cells, extras),
            ]);
  return escapes.filter(({ remove }) => remove.length > 0);
}

/** The end of the reasoning, after a sentence that describes the pattern. */
export function describeEscape(
  { words }: Grid,
  extras: readonly Candidate[],
  escape: Escape,
): string {
  const truth = words.beings(extras, 'or');
  return `The puzzle has one solution, so ${truth}${escape.reason()}: ${words.removal(escape.remove)}.`;
}

function inOneCell(grid: Grid, cell: number, digits: DigitSet): Escape {
  const remove = grid.candidatesIn([cell], ~digits);
  return { type: 1, remove, houses: [], reason: () => '', reliesOn: () => false };
}

function ofOneDigit(grid: Grid, cells: readonly number[], digit: number): Escape {
  const reason = (): string => `. No cell that sees all of those can be ${grid.words.digit(digit)}`;
  return { type: 2, remove: grid.seeing(cells, digit), houses: [], reason, reliesOn: () => false };
}

/** Type 3: the extras together act as one cell, which completes a naked set in the house. */
function inNakedSet(
  grid: Grid,
  house: House,
  cells: readonly number[],
  digits: DigitSet,
): Escape[] {
  const others = house.cells.filter((cell) => grid.isEmpty(cell) && !cells.includes(cell));
  const masks = [digits, ...others.map((cell) => grid.at(cell))];
  const escapes: Escape[] = [];
  for (let naked = countBits(digits); naked <= others.length; naked++) {
    for (const { members, union } of subsetsOf(masks, naked)) {
      if (!(members & 1)) continue;
      const partners = pick(others, members >> 1);
      const rest = others.filter((cell) => !partners.includes(cell));
      escapes.push({
        type: 3,
        remove: grid.candidatesIn(rest, union),
        set: { naked, hidden: countBits(grid.missing(house)) - naked },
        partners,
        houses: [house],
        reason: () =>
          `. With ${grid.words.cells(partners)}, that uses up ${grid.words.digits(union)} in ${house.name}`,
        reliesOn: cellsHoldOnly(partners, union),
      });
    }
  }
  return escapes;
}

/**
 * Type 4: one of two cells holds an extra, and the other a digit that the house has nowhere else.
 */
function besideLockedDigit(
  grid: Grid,
  house: House,
  cells: readonly number[],
  extras: readonly Candidate[],
): Escape[] {
  if (cells.length !== 2) return [];
  const plain = grid
    .candidatesIn(cells)
    .filter((candidate) => !extras.some((extra) => isSame(extra, candidate)));
  return digitsIn(grid.at(cells[0]) & grid.at(cells[1]))
    .filter((digit) => countBits(grid.places(house, digit)) === 2)
    .filter((digit) => !extras.some((extra) => extra.digit === digit))
    .map((digit) => ({
      type: 4,
      remove: plain.filter((each) => each.digit !== digit),
      houses: [house],
      reason: () =>
        `. The other of ${grid.words.cell(cells[0])} and ${grid.words.cell(cells[1])} is then ${grid.words.digit(digit)}, ` +
        `which has no other place in ${house.name}`,
      reliesOn: confinedTo(cells, setOf(digit), [house]),
    }));
}
