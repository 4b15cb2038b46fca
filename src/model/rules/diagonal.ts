import type { Rule } from '../rule';
import { diagonalDown } from './diagonal-down';
import { diagonalUp } from './diagonal-up';

const BOTH = [diagonalDown, diagonalUp];

export const diagonal: Rule = {
  name: 'diagonal',
  aliases: ['x'],
  // The word alone counts only as a whole title, as comments also speak of diagonal symmetry.
  inTitle: /\b(?:sudoku[- ]?x|(?:x|diagonal)[- ]?sudoku)\b(?!-)|(?<=^\W{0,4})diagonal(?=[\W\d]*$)/i,
  link: { flags: ['diagonal+', 'diagonal-'] },
  sentence: () => 'Each of the two long diagonals also holds every digit once.',
  groups: (extra, shape) => BOTH.flatMap((one) => one.groups?.(extra, shape) ?? []),
  figures: (extra, shape) => BOTH.flatMap((one) => one.figures?.(extra, shape) ?? []),
};
