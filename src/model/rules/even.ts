import { digitsThat } from '../bits';
import { centreOf } from '../figures';
import { CELLS } from '../places';
import type { Rule } from '../rule';
import { eachHolds, PARITIES } from './families/single-cells';

export const even: Rule = {
  name: 'even',
  noun: 'even cell',
  place: CELLS,
  inTitle: PARITIES,
  link: { list: 'even', isByCell: true, alsoInCell: ['parity', 'Even'] },
  sentence: () => 'A grey square holds an even digit.',
  conditions: (extra, { shape }) =>
    eachHolds(
      extra,
      shape,
      digitsThat(shape.size, (digit) => digit % 2 === 0),
      'must be even',
      'marked as even',
    ),
  figures: ({ cells }, shape) =>
    cells.map((cell) => ({
      kind: 'square',
      at: centreOf(shape, cell),
      radius: 0.38,
      fill: 'shadow',
    })),
};
