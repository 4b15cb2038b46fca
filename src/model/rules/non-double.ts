import type { Rule } from '../rule';
import { DOTS, inRatio, whereUnmarked } from './families/edges';

export const nonDouble: Rule = {
  name: 'non-double',
  link: { flags: ['negative:ratio'] },
  sentence: () =>
    'Cells that share a side do not hold a digit and its double, unless a dot joins them.',
  conditions: (_, rules) =>
    whereUnmarked(rules, DOTS, inRatio(2), 'must not be a digit and its double'),
};
