import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import type { Rule } from '../rule';
import { cycleOf, cycleSlip } from './families/cycles';

export const entropic: Rule = {
  name: 'entropic',
  aliases: ['entropic-line', 'entropy'],
  noun: 'entropic line',
  place: PATH,
  inTitle: /\bentropic[- ](?:lines?|sudoku)\b/i,
  link: { list: 'entropicline', needsDrawing: true },
  sentence: (_, { size }) =>
    `Any three cells in a row on an entropic line (E) hold a low digit (up to ${size / 3}), a middle one (up to ${(2 * size) / 3}) and a high one.`,
  fault: (_, { size }) =>
    size % 3 === 0
      ? undefined
      : `The digits 1 to ${size} do not split evenly into low, middle and high.`,
  conditions: ({ cells }, { shape: { size } }) => [
    {
      demand: 'must take low, middle and high digits in turn',
      primitives: cycleOf(cells, 3, 'thirds', (digit) => thirdOf(digit, size)),
      slip: cycleSlip(cells, (digit) => ['low', 'middle', 'high'][thirdOf(digit, size)]),
    },
  ],
  figures: ({ cells }, shape) => taggedLine(cells, shape, 'orange', 'E'),
};

function thirdOf(digit: number, size: number): number {
  return Math.ceil((3 * digit) / size) - 1;
}
