import { EDGE } from '../places';
import type { Rule } from '../rule';
import { edgeLetter, joining, summingTo, XV } from './families/edges';

export const xMark: Rule = {
  name: 'x',
  noun: 'X',
  place: EDGE,
  inTitle: XV,
  link: { list: 'xv', value: 'X' },
  sentence: () => 'An X joins digits that add up to 10.',
  conditions: (extra) => joining(extra, summingTo(10), 'digits that add up to 10'),
  figures: (extra, shape) => edgeLetter(extra, shape, 'X'),
};
