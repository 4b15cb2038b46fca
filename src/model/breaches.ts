/** Constraints that the digits so far break, or leave no way to hold. */
import { allDigits, setOf } from './bits';
import { hasConflict, repeatsADigit } from './conflicts';
import { type Constraint, narrowed } from './constraint';
import { type Digits, toSudoku } from './digits';
import { Geometry } from './geometry';
import { type Cells, isMet, type Linear, type Primitive } from './primitives/primitive';
import { isClassic } from './rules';
import { Wording } from './wording';
import { capitalised, countOf, listOf } from './words';

export interface Breach {
  readonly constraint: Constraint;
  /** The filled cells that are to blame. */
  readonly cells: readonly number[];
}

const MOST_CELLS_NAMED = 4;

/** A cage that repeats a digit is left out, as that is reported as a duplicate. */
export function breachesIn({ constraints, size }: Geometry, digits: Digits): Breach[] {
  return constraints.flatMap((constraint) => {
    const filled = constraint.cells.filter((cell) => digits[cell] > 0);
    const breaks = (some: readonly number[]): boolean => isBrokenBy(constraint, size, digits, some);
    if (filled.length === 0 || !breaks(filled)) return [];
    if (constraint.sum !== undefined && repeatsADigit(digits, filled)) return [];
    // Any digit of a sum may be the wrong one.
    if (isOneSum(constraint)) return { constraint, cells: filled };
    const deciding = constraint.deciding?.(digits) ?? [];
    if (deciding.length > 0 && deciding.every((cell) => digits[cell] > 0) && breaks(deciding))
      return { constraint, cells: deciding };
    const breaches: Breach[] = [];
    for (let rest = filled; rest.length > 0 && breaks(rest);) {
      const cells = culprits(constraint, digits, rest, breaks);
      breaches.push({ constraint, cells });
      rest = cells.length > 0 ? rest.filter((cell) => !cells.includes(cell)) : [];
    }
    return breaches;
  });
}

/** Some of the suspects that break a constraint: what is wrong outright, or else as few as do. */
function culprits(
  { primitives }: Constraint,
  digits: Digits,
  suspects: Cells,
  breaks: (some: Cells) => boolean,
): Cells {
  // A sequence or a combination is often broken by only a few of its cells.
  const small = primitives.filter(({ kind }) => kind === 'pair' || kind === 'linear');
  const outright = small.find(
    (one) => one.cells.every((cell) => suspects.includes(cell)) && !isMet(one, digits),
  );
  if (outright) return suspects.filter((cell) => outright.cells.includes(cell));
  const fewest = fewestThat(breaks, suspects);
  const sum = fewest.length > 1 ? sumOver(primitives, fewest) : undefined;
  return sum?.cells.filter((cell) => digits[cell] > 0) ?? fewest;
}

function sumOver(primitives: readonly Primitive[], cells: Cells): Linear | undefined {
  return primitives.find(
    (one): one is Linear =>
      one.kind === 'linear' && cells.every((cell) => one.cells.includes(cell)),
  );
}

function isBrokenBy(constraint: Constraint, size: number, digits: Digits, some: Cells): boolean {
  const isKnown = new Set(some);
  const candidates = constraint.cells.map((cell) =>
    isKnown.has(cell) ? setOf(digits[cell]) : allDigits(size),
  );
  return !narrowed(constraint, size, candidates);
}

function isOneSum({ primitives }: Constraint): boolean {
  return primitives.length === 1 && primitives[0].kind === 'linear';
}

/** Leaves out each item without which the test still passes, the last first. */
export function fewestThat<T>(passes: (items: readonly T[]) => boolean, items: readonly T[]): T[] {
  return items.reduceRight(
    (kept, item) => {
      const others = kept.filter((one) => one !== item);
      return passes(others) ? others : kept;
    },
    [...items],
  );
}

/** As in "The thermometer at r3c1 must rise, but 7 comes before 4." */
export function describeBreach(
  { constraint, cells }: Breach,
  digits: Digits,
  words: Wording,
): string {
  const name = capitalised(constraint.name);
  const blamed = digits.map((digit, cell) => (cells.includes(cell) ? digit : 0));
  const slip = constraint.slip?.(blamed, words) ?? slipOf(constraint, cells, blamed, words);
  // A cage's name says its sum already.
  return constraint.sum === undefined
    ? `${name} ${constraint.demand}, but ${slip}.`
    : `${name} ${slip}.`;
}

function slipOf(constraint: Constraint, cells: Cells, digits: Digits, words: Wording): string {
  const sum = sumOver(constraint.primitives, cells);
  if (sum && cells.length > 1) return slipOfSum(sum, digits, words);
  const held = cells.map((cell) => ({ cell, digit: digits[cell] }));
  const isOutright = constraint.primitives.some((one) =>
    one.cells.every((cell) => digits[cell] > 0),
  );
  if (isOutright && cells.length <= MOST_CELLS_NAMED) return words.beings(held);
  const entries = held.map(({ cell, digit }) => `the ${words.digit(digit)} in ${words.cell(cell)}`);
  const subject = cells.length > MOST_CELLS_NAMED ? 'its digits so far' : listOf(entries);
  return `it cannot with ${subject}`;
}

/** As in `r1c2 and r1c3 make 12, and r1c1 is 9`. */
function slipOfSum({ cells, weights }: Linear, digits: Digits, words: Wording): string {
  const isOneSided = weights.every((weight) => weight > 0);
  const sides = [1, -1].flatMap((sign) => {
    const side = cells.filter((_, at) => sign * weights[at] > 0);
    const total = side.reduce(
      (sum, cell) => sum + sign * weights[cells.indexOf(cell)] * digits[cell],
      0,
    );
    const open = side.filter((cell) => digits[cell] === 0).length;
    if (side.length === 0) return [];
    if (side.length === 1)
      return `${words.cell(side[0])} ${open ? 'cannot match that' : `is ${total}`}`;
    const many = isOneSided ? 'its digits' : `the digits from ${words.cell(side[0])} on`;
    const subject = isOneSided || side.length > MOST_CELLS_NAMED ? many : words.cells(side);
    if (open === side.length) return `${subject} cannot match that`;
    return `${subject} make ${total}${open ? ` with ${countOf(open, 'cell')} still empty` : ''}`;
  });
  return sides
    .sort((a, b) => Number(a.endsWith('that')) - Number(b.endsWith('that')))
    .join(', and ');
}

/** Whether the grid is full and breaks no rule that we know. `Sudoku` judges a classic grid. */
export function isSolved(geometry: Geometry, digits: Digits): boolean {
  if (digits.includes(0)) return false;
  if (isClassic(geometry.rules)) return toSudoku(digits).isSolved();
  const { constraints, size } = geometry;
  const isKept = (one: Constraint): boolean => !isBrokenBy(one, size, digits, one.cells);
  return !hasConflict(geometry, digits) && constraints.every(isKept);
}
