import { CELLS } from '../places';
import type { Rule } from '../rule';
import { COMPARISONS, extremeFigures, extremes } from './families/single-cells';

export const minimum: Rule = {
  name: 'minimum',
  aliases: ['min'],
  place: CELLS,
  inTitle: COMPARISONS,
  link: { list: 'minimum', isByCell: true },
  sentence: () =>
    'A shaded cell with arrowheads that point in is lower than each neighbour without them.',
  conditions: (extra, rules) => extremes(extra, rules, 'lower'),
  figures: (extra, shape) => extremeFigures(extra, shape, 'in'),
};
