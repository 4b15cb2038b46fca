import { arrowHead, centreOf, stroke, towards, writing } from '../figures';
import { cluePoint, DIAGONAL } from '../outside-places';
import { addsUpTo } from '../primitives/primitive';
import type { Rule } from '../rule';

export const littleKiller: Rule = {
  name: 'little-killer',
  aliases: ['little-killer-sum'],
  noun: 'little killer',
  value: 'number',
  place: DIAGONAL,
  inTitle: /\blittle[- ]killers?\b/i,
  link: { list: 'littlekillersum' },
  sentence: () =>
    'A number outside with an arrow is the sum of the diagonal that it points along. Its digits may repeat.',
  conditions: ({ cells, number = 0 }) => [
    { demand: `must add up to ${number}`, primitives: [addsUpTo(cells, number)] },
  ],
  figures(extra, shape) {
    const [at, first] = [cluePoint(extra, shape), centreOf(shape, extra.cells[0])];
    const [tail, tip] = [0.36, 0.62].map((length) => towards(at, first, length));
    return [
      writing(at, extra.number ?? '', 0.4),
      stroke([tail, tip], 'ink', 0.035),
      { ...arrowHead(tail, tip, 'ink', 0.09), width: 0.035 },
    ];
  },
};
