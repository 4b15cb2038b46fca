import { pairsApart } from '../neighbours';
import type { Rule } from '../rule';

/** A king's other moves stay in a row or a column. */
const STEPS = [
  [1, -1],
  [1, 1],
] as const;

export const antiKing: Rule = {
  name: 'anti-king',
  inTitle: /\banti[- ]?king\b/i,
  link: { flags: ['antiking'] },
  sentence: () => 'Cells that touch at a corner hold different digits.',
  groups: ({ kind }, { size }) =>
    pairsApart(size, STEPS).map((cells) => ({
      kind,
      name: "a king's move",
      isDistance: true,
      cells,
    })),
};
