import { arrowHead, HERE, stroke, towards, writing } from '../figures';
import { DIAGONAL, outsideSign } from '../outside-places';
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
    const [down, right] = extra.step ?? [1, 1];
    const [tail, tip] = [0.33, 0.58].map((length) => towards(HERE, [right, down], length));
    const pointer = [stroke([tail, tip], 'ink'), arrowHead(tail, tip, 'ink', 0.09)].map((part) => ({
      ...part,
      width: 0.035,
    }));
    return [outsideSign(extra, shape, writing(HERE, extra.number ?? '', 0.38), ...pointer)];
  },
};
