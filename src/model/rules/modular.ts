import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import type { Rule } from '../rule';
import { cycleOf, cycleSlip } from './families/cycles';

const USUAL = 3;

export const modular: Rule = {
  name: 'modular',
  aliases: ['modular-line'],
  noun: 'modular line',
  value: 'optional number',
  place: PATH,
  inTitle: /\bmodular[- ](?:lines?|sudoku)\b/i,
  link: { list: 'modularline', needsDrawing: true },
  sentence: ({ number }) =>
    `Any ${number ?? USUAL} cells in a row on a modular line (M${number ?? ''}) leave different remainders when divided by ${number ?? USUAL}.`,
  fault: ({ number = USUAL }, { size }) =>
    number < 2 || number > size ? `A modular line's number is from 2 to ${size}.` : undefined,
  conditions: ({ cells, number = USUAL }) => [
    {
      demand: `must take the remainders of division by ${number} in turn`,
      primitives: cycleOf(cells, number, `modulo ${number}`, (digit) => digit % number),
      slip: cycleSlip(cells, (digit) => `${digit % number} modulo ${number}`),
    },
  ],
  figures: ({ cells, number }, shape) => taggedLine(cells, shape, 'teal', `M${number ?? ''}`),
};
