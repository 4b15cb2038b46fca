import { range } from '../shape';
import type { Rule } from './rule';

export const diagonal: Rule = {
  name: 'diagonal',
  aliases: ['x'],
  sentence: 'Each of the two long diagonals also holds every digit once.',
  groups: (_, { size }) => [
    {
      kind: 'diagonal',
      name: 'the falling diagonal',
      cells: range(size).map((at) => at * (size + 1)),
    },
    {
      kind: 'diagonal',
      name: 'the rising diagonal',
      cells: range(size).map((at) => (at + 1) * (size - 1)),
    },
  ],
  figures: (_, { size }) => [
    {
      kind: 'line',
      points: [
        [0, 0],
        [size, size],
      ],
    },
    {
      kind: 'line',
      points: [
        [0, size],
        [size, 0],
      ],
    },
  ],
};
