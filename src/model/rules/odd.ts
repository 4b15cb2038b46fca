import { digitsThat } from '../bits';
import { centreOf } from '../figures';
import { CELLS } from '../places';
import type { Rule } from '../rule';
import { eachHolds, PARITIES } from './families/single-cells';

export const odd: Rule = {
  name: 'odd',
  noun: 'odd cell',
  place: CELLS,
  inTitle: PARITIES,
  link: { list: 'odd', isByCell: true, alsoInCell: ['parity', 'Odd'] },
  sentence: () => 'A grey circle holds an odd digit.',
  conditions: (extra, { shape }) =>
    eachHolds(
      extra,
      shape,
      digitsThat(shape.size, (digit) => digit % 2 === 1),
      'must be odd',
      'marked as odd',
    ),
  figures: ({ cells }, shape) =>
    cells.map((cell) => ({
      kind: 'oval',
      at: centreOf(shape, cell),
      radius: 0.42,
      fill: 'shadow',
    })),
};
