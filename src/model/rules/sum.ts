import { piecesOf } from '../neighbours';
import { CELLS } from '../places';
import { addsUpTo } from '../primitives/primitive';
import type { Rule } from '../rule';

export const sum: Rule = {
  name: 'sum',
  value: 'number',
  place: CELLS,
  sentence: () =>
    'The dashed cells that are marked with Σ and one number add up to it. Their digits may repeat.',
  conditions: ({ cells, number = 0 }) => [
    { demand: `must add up to ${number}`, primitives: [addsUpTo(cells, number)] },
  ],
  figures({ cells, number }, { size }) {
    const pieces = piecesOf(cells, size);
    const part = (at: number): string => (pieces.length > 1 ? ` ${at + 1}/${pieces.length}` : '');
    return pieces.map((piece, at) => ({
      kind: 'dashed-outline',
      cells: piece,
      label: `Σ${number}${part(at)}`,
    }));
  },
};
