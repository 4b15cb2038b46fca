import { stroke } from '../figures';
import type { Rule } from '../rule';
import { range } from '../shape';

export const diagonalDown: Rule = {
  name: 'diagonal-down',
  aliases: ['negative-diagonal'],
  link: { flags: ['diagonal-'] },
  sentence: () => 'The long diagonal from the top left also holds every digit once.',
  groups: (_, { size }) => [
    {
      kind: 'diagonal',
      name: 'the falling diagonal',
      cells: range(size).map((at) => at * (size + 1)),
    },
  ],
  figures: (_, { size }) => [
    stroke(
      [
        [0, 0],
        [size, size],
      ],
      'guide',
      0.04,
    ),
  ],
};
