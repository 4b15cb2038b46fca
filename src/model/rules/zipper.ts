import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import { equalSums } from '../primitives/primitive';
import type { Rule } from '../rule';
import { range } from '../shape';

export const zipper: Rule = {
  name: 'zipper',
  aliases: ['zipper-line'],
  noun: 'zipper line',
  place: PATH,
  inTitle: /\bzipper[- ](?:lines?|sudoku)\b/i,
  link: { list: 'zipperline', needsDrawing: true },
  sentence: () =>
    'On a zipper line (Z), each two cells that are equally far from the middle have the same sum. A middle cell holds that sum.',
  conditions({ cells }) {
    const parts = range(Math.ceil(cells.length / 2)).map((at) =>
      2 * at + 1 === cells.length ? [cells[at]] : [cells[at], cells[cells.length - 1 - at]],
    );
    const demand =
      cells.length % 2
        ? 'needs each pair around its middle to add up to the middle digit'
        : 'needs the same sum in each pair around its middle';
    return [{ demand, primitives: equalSums(parts) }];
  },
  figures: ({ cells }, shape) => taggedLine(cells, shape, 'lilac', 'Z'),
};
