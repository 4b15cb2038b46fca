import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import { EQUAL, pair } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';
import { range } from '../shape';

export const palindrome: Rule = {
  name: 'palindrome',
  place: PATH,
  inTitle: besideSudoku('palindromes?'),
  link: { list: 'palindrome' },
  sentence: () => 'A palindrome line (P) reads the same from both ends.',
  conditions: ({ cells }) => [
    {
      demand: 'must read the same from both ends',
      primitives: range(cells.length >> 1).map((at) =>
        pair(cells[at], cells[cells.length - 1 - at], EQUAL),
      ),
    },
  ],
  figures: ({ cells }, shape) => taggedLine(cells, shape, 'grey', 'P'),
};
