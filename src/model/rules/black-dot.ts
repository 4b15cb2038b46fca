import { EDGE } from '../places';
import type { Rule } from '../rule';
import { dot, inRatio, joining, KROPKI } from './families/edges';

export const blackDot: Rule = {
  name: 'black-dot',
  aliases: ['kropki-black', 'black-kropki', 'ratio'],
  noun: 'black dot',
  value: 'optional number',
  place: EDGE,
  inTitle: KROPKI,
  link: { list: 'ratio' },
  sentence: ({ number = 2 }) =>
    number === 2
      ? 'A black dot joins a digit and its double.'
      : 'A black dot with a number joins a digit and that many times the digit.',
  conditions(extra) {
    const { number = 2 } = extra;
    return joining(extra, inRatio(number), digitsOf(number));
  },
  figures: (extra, shape) =>
    dot(extra, shape, 'black', extra.number === 2 ? undefined : extra.number),
};

function digitsOf(ratio: number): string {
  return ratio === 2 ? 'a digit and its double' : `a digit and ${ratio} times that digit`;
}
