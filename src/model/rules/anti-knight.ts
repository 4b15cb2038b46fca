import { pairsApart } from '../neighbours';
import type { Rule } from '../rule';

const STEPS = [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
] as const;

export const antiKnight: Rule = {
  name: 'anti-knight',
  inTitle: /\banti[- ]?knight\b/i,
  link: { flags: ['antiknight'] },
  sentence: () => "Cells that are a chess knight's move apart hold different digits.",
  groups: ({ kind }, { size }) =>
    pairsApart(size, STEPS).map((cells) => ({
      kind,
      name: "a knight's move",
      isDistance: true,
      cells,
    })),
};
