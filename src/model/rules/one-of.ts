import { digitsIn, digitsThat } from '../bits';
import { footnote } from '../figures';
import { CELLS } from '../places';
import type { Rule } from '../rule';
import { listOf } from '../words';
import { eachHolds } from './families/single-cells';

export const oneOf: Rule = {
  name: 'one-of',
  noun: 'list of digits',
  value: 'digits',
  place: CELLS,
  link: { inCell: 'givenPencilMarks' },
  sentence: () => 'A cell with small digits at its foot holds one of them.',
  conditions(extra, { shape }) {
    const { digits = [] } = extra;
    const set = digitsThat(shape.size, (digit) => digits.includes(digit));
    return eachHolds(
      extra,
      shape,
      set,
      `must be ${listOf(digitsIn(set), 'or')}`,
      'limited to the digits at its foot',
    );
  },
  figures({ cells, digits = [] }, shape) {
    const text = digits.join(shape.size > 9 ? ' ' : '');
    return cells.map((cell) => footnote(shape, cell, text));
  },
};
