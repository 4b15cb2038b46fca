import {
  beside,
  centreOf,
  type Coordinates,
  HERE,
  type Part,
  sign,
  spotsBetween,
  stroke,
  towards,
  writing,
} from '../figures';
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
    const chevron = stroke([beside(back, ahead, 0.17), tip, beside(back, ahead, -0.17)], 'ink');
    const [at, end] = [0.16, -0.16].map((length) => beside(HERE, ahead, length));
    const gap: Part = { kind: 'oval', at, to: end, radius: 0.11, fill: 'paper' };
    const inLink = [{ ...writing(HERE, '>', 0.4), angle }];
    return [{ ...sign(spotsBetween(shape, extra.cells), gap, chevron), inLink }];
  },
};
