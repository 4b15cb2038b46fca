import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import { type Cells, equalSums } from '../primitives/primitive';
import type { Rule } from '../rule';
import type { Rules } from './index';

export const regionSum: Rule = {
  name: 'region-sum',
  aliases: ['region-sum-line'],
  noun: 'region sum line',
  place: PATH,
  inTitle: /\bregion[- ]sum[- ](?:lines?|sudoku)\b/i,
  link: { list: 'regionsumline', needsDrawing: true },
  sentence: () => 'Box borders cut a region sum line (S) into stretches that have the same sum.',
  conditions: ({ cells }, rules) => [
    {
      demand: 'must have the same sum in each stretch',
      primitives: equalSums(stretchesOf(cells, rules)),
    },
  ],
  figures: ({ cells }, shape) => taggedLine(cells, shape, 'blue', 'S'),
};

function stretchesOf(
  cells: Cells,
  { shape: { size, boxRows, boxColumns }, regions }: Rules,
): Cells[] {
  const boxOf = (cell: number): number =>
    regions?.[cell] ??
    size * Math.floor(cell / size / boxRows) + Math.floor((cell % size) / boxColumns);
  const stretches: number[][] = [];
  cells.forEach((cell, at) => {
    if (at === 0 || boxOf(cell) !== boxOf(cells[at - 1])) stretches.push([]);
    stretches[stretches.length - 1].push(cell);
  });
  // A loop's last stretch runs on into the one in which it closes.
  const last = cells[cells.length - 1];
  const closing = stretches.slice(0, -1).find((stretch) => stretch.includes(last));
  closing?.push(...(stretches.pop() ?? []));
  return stretches.map((stretch) => [...new Set(stretch)]);
}
