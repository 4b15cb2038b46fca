import { beside, centreOf, type Coordinates, HERE, stroke, towards, writing } from '../figures';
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
  sentence: () => 'An arrowhead on the line between two cells points at the lower digit.',
  conditions: ({ cells: [a, b] }, { shape }) => [
    {
      demand: `must have the greater digit in ${nameOfCell(shape, a)}`,
      primitives: [pair(b, a, LESS)],
    },
  ],
  figures(extra, shape) {
    const [a, b] = extra.cells;
    const angle = (Math.abs(b - a) === 1 ? 0 : 90) + (a < b ? 0 : 180);
    const [from, to] = [centreOf(shape, a), centreOf(shape, b)];
    const ahead: Coordinates = [to[0] - from[0], to[1] - from[1]];
    const [back, tip] = [-0.06, 0.07].map((length) => towards(HERE, ahead, length));
    // It is broad and flat, so that one that points down is not taken for a V.
    const chevron = stroke([beside(back, ahead, 0.2), tip, beside(back, ahead, -0.2)], 'ink');
    return [
      { ...edgeMark(extra, shape, chevron), inLink: [{ ...writing(HERE, '>', 0.4), angle }] },
    ];
  },
};
