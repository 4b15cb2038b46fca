import { countBits, type DigitSet, digitsIn, isSingle, setOf } from '../../model/bits';
import type { Constraint } from '../../model/constraint';
import type { Cells } from '../../model/primitives/primitive';
import type { Group } from '../../model/rule';
import { capitalised, listOf } from '../../model/words';
import type { Proof } from '../finding';
import { Grid } from '../grid';
import { gathered } from '../names';
import { Clue } from './clue';
import { fromLowest, upToHighest } from './premises';
import type { Sets } from './ways';

/** What is known of a clue and its cells, in words. */

/** A cell holds one of these digits. */
export interface Holding {
  readonly cell: number;
  readonly digits: DigitSet;
}

const MOST_TOLD = 4;

/** As in `r1c1 is 4 and r1c2 is at most 6`. Cells of which the same is known are named together. */
export function describeHoldings(
  holdings: readonly Holding[],
  grid: Grid,
  describe: typeof describeSet = describeResult,
): string {
  const told = [...byDigits(holdings)].map(
    ([digits, cells]) =>
      `${grid.words.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} ${describe(digits, grid)}`,
  );
  return told.some((one) => /, | and /.test(one)) ? told.join('; ') : listOf(told);
}

function byDigits(holdings: readonly Holding[]): Map<DigitSet, number[]> {
  return gathered(holdings.map(({ cell, digits }) => [digits, cell]));
}

/** As in `at least 3`, `2 or 7`, or `not 5`. */
export function describeSet(set: DigitSet, { words, geometry: { allDigits: all } }: Grid): string {
  const digits = digitsIn(set);
  const [least, most] = [digits[0], digits[digits.length - 1]].map((digit) => words.digit(digit));
  const [above, below] = [fromLowest(set, all), upToHighest(set)];
  if (digits.length <= 2) return words.digits(set, 'or');
  if (set === above) return `at least ${least}`;
  if (set === below) return `at most ${most}`;
  if (set === (above & below)) return `from ${least} to ${most}`;
  return countBits(all & ~set) < digits.length - 1
    ? `not ${words.digits(all & ~set, 'or')}`
    : words.digits(set, 'or');
}

/** A cell that lacks only the lowest and the highest digit is told by those. */
function describeResult(set: DigitSet, grid: Grid): string {
  const ends = setOf(1) | setOf(grid.geometry.size);
  const isInner = (set ^ ends) === grid.geometry.allDigits;
  return isInner ? `not ${grid.words.digits(ends, 'or')}` : describeSet(set, grid);
}

/** A player checks that a cell is not 1, rather than that it is at least 2. */
function describePremise(set: DigitSet, grid: Grid): string {
  const gone = grid.geometry.allDigits & ~set;
  return isSingle(gone) ? `not ${grid.words.digits(gone)}` : describeResult(set, grid);
}

/** What leads up to a conclusion, as in `r1c1 is 4, so`. */
function fromPremises(premises: readonly Holding[], grid: Grid): string {
  if (premises.length === 0) return 'So';
  if (byDigits(premises).size > MOST_TOLD) return 'With the candidates that are left there,';
  const told = describeHoldings(premises, grid, describePremise);
  return premises.length > 1 ? `${told}. So` : `${told}, so`;
}

/** As in `The thermometer at r1c1 must rise.`, and then why its digits differ, if that matters. */
export function describeClue({ parts, cells }: Clue, grid: Grid, usesSight: boolean): string {
  const demands = [...new Set(parts.map(({ demand }) => demand))].map((demand) => {
    const names = parts.filter((part) => part.demand === demand).map(({ name }) => name);
    return `${capitalised(listOf(names))} ${names.length > 1 ? demand.replace(/^must/, 'must each') : demand}.`;
  });
  return [...demands, ...(usesSight ? [describeSight(cells, grid)] : [])].join(' ');
}

function describeSight(cells: Cells, grid: Grid): string {
  const house = grid.housesWith(cells).at(0);
  if (!house) return 'Cells that see each other differ.';
  return cells.length === house.cells.length
    ? `${capitalised(house.name)} holds each digit once.`
    : `The cells share ${house.name}, so they differ.`;
}

/** The clues, and the house that `describeClue` names. */
export function groupsOf({ parts, cells }: Clue, grid: Grid, usesSight: boolean): Group[] {
  return [...parts.map(groupOf), ...grid.housesWith(cells).slice(0, usesSight ? 1 : 0)];
}

export function groupOf({ extra, name, cells }: Constraint): Group {
  return { kind: extra.kind, name, cells };
}

/** The cells of which the sets say anything. */
export function holdingsOf(cells: Cells, sets: Sets, all: DigitSet): Holding[] {
  return cells.flatMap((cell, at) => (sets[at] === all ? [] : { cell, digits: sets[at] }));
}

/** What a deduction from a clue starts from. */
export interface Grounds {
  readonly premises: readonly Holding[];
  /** It needs cells that see each other to differ. */
  readonly usesSight: boolean;
}

/** The conclusion is a clause about the `targets`. */
export function proofFrom(
  grid: Grid,
  clue: Clue,
  { premises, usesSight }: Grounds,
  targets: Cells,
  conclusion: string,
): Proof {
  return {
    cells: [...new Set([...targets, ...premises.map(({ cell }) => cell)])],
    houses: groupsOf(clue, grid, usesSight),
    candidates: grid.candidatesIn(premises.map(({ cell }) => cell)),
    where: `Look at ${listOf(clue.parts.map(({ name }) => name))}.`,
    text: `${describeClue(clue, grid, usesSight)} ${fromPremises(premises, grid)} ${conclusion}.`,
    reliesOn: ({ cell, digit }) =>
      premises.some((one) => one.cell === cell && !(one.digits & setOf(digit))),
  };
}
