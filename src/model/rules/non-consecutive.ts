import type { Rule } from '../rule';
import { apartBy, DOTS, whereUnmarked } from './families/edges';

export const nonConsecutive: Rule = {
  name: 'non-consecutive',
  aliases: ['anti-consecutive'],
  inTitle: /\b(?:non|anti)-?consecutive\b/i,
  link: { flags: ['nonconsecutive'] },
  sentence: () =>
    'Cells that share a side do not hold consecutive digits, unless a dot joins them.',
  conditions: (_, rules) => whereUnmarked(rules, DOTS, apartBy(1), 'must not be consecutive'),
};
