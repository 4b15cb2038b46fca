import { EDGE } from '../places';
import type { Rule } from '../rule';
import { edgeLetter, joining, summingTo, XV } from './families/edges';

export const vMark: Rule = {
  name: 'v',
  noun: 'V',
  place: EDGE,
  inTitle: XV,
  link: { list: 'xv', value: 'V' },
  sentence: () => 'A V joins digits that add up to 5.',
  conditions: (extra) => joining(extra, summingTo(5), 'digits that add up to 5'),
  figures: (extra, shape) => edgeLetter(extra, shape, 'V'),
};
