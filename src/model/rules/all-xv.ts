import type { Rule } from '../rule';
import { summingTo, whereUnmarked, XV } from './families/edges';

export const allXv: Rule = {
  name: 'all-xv',
  aliases: ['strict-xv'],
  inTitle: XV,
  link: { flags: ['negative:xv'] },
  sentence: () => 'Every X and V is given: neighbours without one add up to neither 10 nor 5.',
  conditions: (_, rules) =>
    whereUnmarked(
      rules,
      ['x', 'v'],
      summingTo(5, 10),
      'have no X or V, so must not add up to 5 or 10',
    ),
};
