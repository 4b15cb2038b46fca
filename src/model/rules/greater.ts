import { centreOf, writing } from '../figures';
import { EDGE } from '../places';
import { LESS, pair } from '../primitives/primitive';
import type { Rule } from '../rule';
import { nameOfCell } from '../shape';
import { COMPARISONS } from './families/single-cells';

export const greater: Rule = {
  name: 'greater',
  aliases: ['greater-than'],
  noun: 'sign',
  place: EDGE,
  inTitle: COMPARISONS,
  sentence: () => 'A sign between two cells points at the lower digit.',
  conditions: ({ cells: [a, b] }, { shape }) => [
    {
      demand: `must have the greater digit in ${nameOfCell(shape, a)}`,
      primitives: [pair(b, a, LESS)],
    },
  ],
  figures({ cells: [a, b] }, shape) {
    const angle = (Math.abs(b - a) === 1 ? 0 : 90) + (a < b ? 0 : 180);
    return [{ ...writing(centreOf(shape, a, b), '>', 0.36), angle }];
  },
};
