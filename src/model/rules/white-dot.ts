import { EDGE } from '../places';
import type { Rule } from '../rule';
import { apartBy, dot, joining, KROPKI } from './families/edges';

export const whiteDot: Rule = {
  name: 'white-dot',
  aliases: ['kropki-white', 'white-kropki', 'difference'],
  noun: 'white dot',
  value: 'optional number',
  place: EDGE,
  inTitle: KROPKI,
  link: { list: 'difference' },
  sentence: ({ number = 1 }) =>
    number === 1
      ? 'A white dot joins consecutive digits.'
      : 'A white dot with a number joins digits that differ by that number.',
  conditions(extra) {
    const { number = 1 } = extra;
    return joining(extra, apartBy(number), `digits that differ by ${number}`);
  },
  figures: (extra, shape) =>
    dot(extra, shape, 'white', extra.number === 1 ? undefined : extra.number),
};
