import { centreOf, writing } from '../figures';
import { EDGE } from '../places';
import type { Rule } from '../rule';
import { joining, summingTo, XV } from './families/edges';

export const xMark: Rule = {
  name: 'x',
  noun: 'X',
  place: EDGE,
  inTitle: XV,
  link: { list: 'xv', value: 'X' },
  sentence: () => 'An X joins digits that add up to 10.',
  conditions: (extra) => joining(extra, summingTo(10), 'digits that add up to 10'),
  figures: ({ cells }, shape) => [writing(centreOf(shape, ...cells), 'X', 0.3)],
};
