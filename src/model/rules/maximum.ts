import { CELLS } from '../places';
import type { Rule } from '../rule';
import { COMPARISONS, extremeFigures, extremes } from './families/single-cells';

export const maximum: Rule = {
  name: 'maximum',
  aliases: ['max'],
  place: CELLS,
  inTitle: COMPARISONS,
  link: { list: 'maximum', isByCell: true },
  sentence: () =>
    'A shaded cell with arrowheads that point out is higher than each neighbour without them.',
  conditions: (extra, rules) => extremes(extra, rules, 'higher'),
  figures: (extra, shape) => extremeFigures(extra, shape, 'out'),
};
