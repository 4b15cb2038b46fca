import type { Relation } from '../primitives/primitive';
import type { Rule } from '../rule';
import { apartBy, DOTS, inRatio, KROPKI, whereUnmarked } from './families/edges';

const [CONSECUTIVE, DOUBLE] = [apartBy(1), inRatio(2)];
const EITHER: Relation = {
  name: 'dotted',
  holds: (a, b) => CONSECUTIVE.holds(a, b) || DOUBLE.holds(a, b),
};

export const allDots: Rule = {
  name: 'all-dots',
  aliases: ['strict-kropki'],
  inTitle: KROPKI,
  link: { flags: ['nonconsecutive', 'negative:ratio'] },
  sentence: () =>
    'All dots are given: neighbours without one are not consecutive, and neither is double the other.',
  conditions: (_, rules) =>
    whereUnmarked(
      rules,
      DOTS,
      EITHER,
      'have no dot, so must be neither consecutive nor a digit and its double',
    ),
};
