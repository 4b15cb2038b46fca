import { HERE, writing } from '../figures';
import { EDGE } from '../places';
import { LESS, pair } from '../primitives/primitive';
import type { Rule } from '../rule';
import { nameOfCell } from '../shape';
import { edgeMark } from './families/edges';
import { COMPARISONS } from './families/single-cells';

export const greater: Rule = {
  name: 'greater',
  aliases: ['greater-than'],
  noun: 'sign',
  place: EDGE,
  inTitle: COMPARISONS,
  sentence: () => 'A > sign between two cells points at the lower digit.',
  conditions: ({ cells: [a, b] }, { shape }) => [
    {
      demand: `must have the greater digit in ${nameOfCell(shape, a)}`,
      primitives: [pair(b, a, LESS)],
    },
  ],
  figures(extra, shape) {
    const [a, b] = extra.cells;
    const angle = (Math.abs(b - a) === 1 ? 0 : 90) + (a < b ? 0 : 180);
    return edgeMark(extra, shape, { ...writing(HERE, '>', 0.4), angle });
  },
};
