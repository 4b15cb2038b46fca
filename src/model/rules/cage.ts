import { countEmpty, type Digits } from '../digits';
import { CELLS } from '../places';
import { addsUpTo } from '../primitives/primitive';
import type { Extra, Rule } from '../rule';
import { nameOfCell, type Shape } from '../shape';
import { countOf } from '../words';

export const cage: Rule = {
  name: 'cage',
  value: 'optional number',
  place: CELLS,
  inTitle: /\b(?:(?<!little[- ])killers?|sumdoku)\b/i,
  link: { list: 'killercage' },
  sentence: () => 'The digits in a dashed cage differ, and add up to the number in its corner.',
  fault,
  groups: (extra, shape) => [{ kind: 'cage', name: nameOfCage(extra, shape), cells: extra.cells }],
  conditions(extra, { shape }) {
    const { number, cells } = extra;
    if (number === undefined) return [];
    const primitives = [{ ...addsUpTo(cells, number), isDistinct: true }];
    const slip = (digits: Digits): string =>
      shortfall(
        cells.map((cell) => digits[cell]),
        number,
      );
    return [
      { name: nameOfCage(extra, shape), demand: `must add up to ${number}`, primitives, slip },
    ];
  },
  figures: ({ number, cells }) => [{ kind: 'dashed-outline', cells, label: number?.toString() }],
};

export function nameOfCage({ number, cells }: Extra, shape: Shape): string {
  const sum = number === undefined ? '' : ` of ${number}`;
  return `the cage${sum} at ${nameOfCell(shape, Math.min(...cells))}`;
}

function fault({ number, cells }: Extra, { size }: Shape): string | undefined {
  const count = cells.length;
  if (count > size) return `${count} cells cannot all differ, as there are only ${size} digits.`;
  const [least, most] = [(count * (count + 1)) / 2, (count * (2 * size - count + 1)) / 2];
  if (number === undefined || (least <= number && number <= most)) return undefined;
  const sums = least === most ? least : `${least} to ${most}`;
  return `A cage of ${countOf(count, 'cell')} adds up to ${sums}, never to ${number}.`;
}

function shortfall(held: Digits, sum: number): string {
  const [total, open] = [held.reduce((a, b) => a + b), countEmpty(held)];
  if (open === 0) return `adds up to ${total}`;
  return `adds up to ${total} so far, and its ${countOf(open, 'empty cell')} cannot bring it to ${sum}`;
}
