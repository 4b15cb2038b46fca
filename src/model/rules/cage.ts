import { allDigits, digitsIn, isSingle, lowestDigit, setOf, type DigitSet } from '../bits';
import type { Digits } from '../digits';
import { nameOfCell, type Shape } from '../shape';
import { capitalised, countOf } from '../words';
import { combinationWords } from './cage-combinations';
import type { Constraint, Extra, Rule } from './rule';
import { canAddUp } from './sums';

export const cage: Rule = {
  name: 'cage',
  takesCells: true,
  inTitle: /\b(?:killers?|sumdoku)\b/i,
  link: { list: 'killercage', cellsIn: 'cells' },
  sentence: 'The digits in a dashed cage differ, and add up to the number in its corner.',
  fault,
  groups: (extra, shape) => [
    { kind: 'cage', name: nameOf(extra, shape), cells: extra.cells ?? [] },
  ],
  constraints: (extra, shape) =>
    extra.number === undefined ? [] : [sumConstraint(extra, extra.number, shape)],
  figures: ({ number, cells = [] }) => [
    { kind: 'dashed-outline', cells, label: number?.toString() },
  ],
};

function nameOf({ number, cells = [] }: Extra, shape: Shape): string {
  const sum = number === undefined ? '' : ` of ${number}`;
  return `the cage${sum} at ${nameOfCell(shape, Math.min(...cells))}`;
}

function fault({ number, cells = [] }: Extra, { size }: Shape): string | undefined {
  const count = cells.length;
  if (count > size) return `${count} cells cannot all differ, as there are only ${size} digits.`;
  if (number === undefined || canAddUp(allDigits(size), count, number)) return undefined;
  const [least, most] = [(count * (count + 1)) / 2, (count * (2 * size - count + 1)) / 2];
  const sums = least === most ? least : `${least} to ${most}`;
  return `A cage of ${countOf(count, 'cell')} adds up to ${sums}, never to ${number}.`;
}

function sumConstraint(extra: Extra, sum: number, shape: Shape): Constraint {
  const { cells = [] } = extra;
  const name = nameOf(extra, shape);
  return {
    code: 'cage-sum',
    name,
    cells,
    sum,
    breach: (digits) =>
      breach(
        name,
        cells.map((cell) => digits[cell]),
        sum,
        shape,
      ),
    narrow: (candidates) => narrow(candidates, sum),
    describe: (candidates, symbols) =>
      `${capitalised(name)} ${combinationWords(candidates, sum, symbols)}.`,
  };
}

function breach(name: string, held: Digits, sum: number, { size }: Shape): string | undefined {
  const placed = held.filter((digit) => digit > 0);
  const open = held.length - placed.length;
  const total = placed.reduce((a, b) => a + b, 0);
  const unused = placed.reduce((set, digit) => set & ~setOf(digit), allDigits(size));
  if (canAddUp(unused, open, sum - total)) return undefined;
  if (open === 0) return `${capitalised(name)} adds up to ${total}.`;
  const rest = `${countOf(open, 'empty cell')} cannot bring it to ${sum}`;
  return `${capitalised(name)} adds up to ${total} so far, and its ${rest}.`;
}

/** An open cell keeps the digits with which the other open cells can still make up the sum. */
function narrow(candidates: readonly DigitSet[], sum: number): DigitSet[] {
  const settled = candidates.filter(isSingle);
  const open = candidates.filter((set) => !isSingle(set));
  const left = settled.reduce((rest, set) => rest - lowestDigit(set), sum);
  if (open.length === 0) return candidates.map((set) => (left === 0 ? set : 0));
  const pool = open.reduce((a, b) => a | b, 0) & ~settled.reduce((a, b) => a | b, 0);
  const usable = digitsIn(pool)
    .filter((digit) => canAddUp(pool & ~setOf(digit), open.length - 1, left - digit))
    .reduce((set, digit) => set | setOf(digit), 0);
  return candidates.map((set) => (isSingle(set) ? set : set & usable));
}
