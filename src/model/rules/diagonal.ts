import { stroke } from '../figures';
import type { Rule } from '../rule';
import { range } from '../shape';

export const diagonal: Rule = {
  name: 'diagonal',
  aliases: ['x'],
  // The word alone counts only as a whole title, as comments also speak of diagonal symmetry.
  inTitle: /\b(?:sudoku[- ]?x|(?:x|diagonal)[- ]?sudoku)\b(?!-)|(?<=^\W{0,4})diagonal(?=[\W\d]*$)/i,
  link: { flags: ['diagonal+', 'diagonal-'] },
  sentence: () => 'Each of the two long diagonals also holds every digit once.',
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
  figures: (_, { size }) =>
    [0, size].map((top) =>
      stroke(
        [
          [0, top],
          [size, size - top],
        ],
        'grey',
        0.04,
      ),
    ),
};
