/** The least that has to be known of a clue's cells for a deduction, and that in words. */
import { countBits, digitsIn, isSingle, setOf, type DigitSet } from '../../model/bits';
import type { Constraint } from '../../model/constraint';
import { Geometry } from '../../model/geometry';
import { listOf } from '../../model/words';
import type { Proof } from '../finding';
import { Grid } from '../grid';
import type { Sets } from './ways';

/** A cell holds one of these digits. */
export interface Premise {
  readonly cell: number;
  readonly digits: DigitSet;
}

const MOST_TOLD = 5;

/** Forgets each cell's candidates, or all but one bound of them, wherever the deduction still holds. */
export function premisesOf(
  { cells }: Constraint,
  sets: Sets,
  { allDigits: all }: Geometry,
  stillHolds: (sets: Sets) => boolean,
): Premise[] {
  let kept = sets;
  const widen = (at: number, wider: DigitSet): boolean => {
    const holds = wider !== kept[at] && stillHolds(kept.with(at, wider));
    if (holds) kept = kept.with(at, wider);
    return holds;
  };
  // A digit on the board is easier to see than candidates, so those are forgotten first.
  const order = [...sets.keys()].sort((a, b) => countBits(sets[b]) - countBits(sets[a]));
  for (const at of order) widen(at, all);
  for (const at of order.filter((one) => kept[one] !== all && !isSingle(kept[one])))
    [fromLowest(kept[at], all), upToHighest(kept[at])].some((bound) => widen(at, bound));
  return cells.flatMap((cell, at) => (kept[at] === all ? [] : { cell, digits: kept[at] }));
}

function fromLowest(set: DigitSet, all: DigitSet): DigitSet {
  return all & -(set & -set);
}

function upToHighest(set: DigitSet): DigitSet {
  return -1 >>> Math.clz32(set);
}

/** As in `r1c1 is 4 and r1c2 is at most 6`. Empty if there are none. */
export function describePremises(premises: readonly Premise[], grid: Grid): string {
  if (premises.length > MOST_TOLD) return `Its other cells have only the candidates that are shown`;
  const told = premises.map(
    ({ cell, digits }) => `${grid.words.cell(cell)} is ${describeSet(digits, grid)}`,
  );
  return told.some((one) => one.includes(', ')) && told.length > 1 ? told.join('; ') : listOf(told);
}

function describeSet(set: DigitSet, { words, geometry: { allDigits: all, size } }: Grid): string {
  const digits = digitsIn(set);
  if (digits.length > 2 && set === fromLowest(set, all))
    return `at least ${words.digit(digits[0])}`;
  if (digits.length > 2 && set === upToHighest(set)) return `at most ${words.digit(digits.length)}`;
  return 2 * digits.length > size + 1
    ? `not ${words.digits(all & ~set, 'or')}`
    : words.digits(set, 'or');
}

/** What a cell is once it has lost some candidates, as in `at least 3`, `2 or 7`, or `not 5`. */
export function describeLeft(before: DigitSet, lost: DigitSet, { words, geometry }: Grid): string {
  const left = before & ~lost;
  const digits = digitsIn(left);
  const [least, most] = [digits[0], digits[digits.length - 1]].map((digit) => words.digit(digit));
  if (digits.length <= 2) return words.digits(left, 'or');
  if (!(lost & fromLowest(left, geometry.allDigits))) return `at least ${least}`;
  if (!(lost & upToHighest(left))) return `at most ${most}`;
  if (!(lost & fromLowest(left, geometry.allDigits) & upToHighest(left)))
    return `from ${least} to ${most}`;
  return countBits(lost) < digits.length
    ? `not ${words.digits(lost, 'or')}`
    : words.digits(left, 'or');
}

export function proofFrom(
  grid: Grid,
  { name, cells: all, extra }: Constraint,
  premises: readonly Premise[],
  text: string,
  targets: readonly number[],
): Proof {
  const cells = premises.map(({ cell }) => cell);
  return {
    cells: [...new Set([...targets, ...cells])],
    houses: [{ kind: extra.kind, name, cells: all }],
    candidates: grid.candidatesIn(cells),
    where: `Look at ${name}.`,
    text,
    reliesOn: ({ cell, digit }) =>
      premises.some((one) => one.cell === cell && !(one.digits & setOf(digit))),
  };
}
