import { stroke } from '../figures';
import type { Rule } from '../rule';
import { range } from '../shape';

export const diagonalUp: Rule = {
  name: 'diagonal-up',
  aliases: ['positive-diagonal'],
  link: { flags: ['diagonal+'] },
  sentence: () => 'The long diagonal from the bottom left also holds every digit once.',
  groups: (_, { size }) => [
    {
      kind: 'diagonal',
      name: 'the rising diagonal',
      cells: range(size).map((at) => (at + 1) * (size - 1)),
    },
  ],
  figures: (_, { size }) => [
    stroke(
      [
        [0, size],
        [size, 0],
      ],
      'guide',
      0.04,
    ),
  ],
};
