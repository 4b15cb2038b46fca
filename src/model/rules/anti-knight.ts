import { pairsApart } from './pairs';
import type { Rule } from './rule';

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
  sentence: "Cells that are a chess knight's move apart hold different digits.",
  groups: (_, shape) => pairsApart(shape, STEPS, { kind: 'anti-knight', name: "a knight's move" }),
};
