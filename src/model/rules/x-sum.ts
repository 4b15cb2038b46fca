import type { Digits } from '../digits';
import { HERE, writing } from '../figures';
import { outsideSign, SIDE } from '../outside-places';
import type { Automaton, Cells } from '../primitives/primitive';
import type { Rule } from '../rule';

export const xSum: Rule = {
  name: 'x-sum',
  aliases: ['x-sums'],
  noun: 'X-sum',
  value: 'number',
  place: SIDE,
  // Not in "cells joined by an X sum to 10".
  inTitle: /\bx(?:-sums?\b| sums?\b(?! (?:up )?to\b))/i,
  link: { list: 'xsum', needsDrawing: true },
  sentence: () =>
    'A circled number outside is the sum of the first X digits from there, where X is the first of them.',
  fault({ number = 0 }, { size }) {
    const most = (size * (size + 1)) / 2;
    return number > most ? `A whole row adds up to only ${most}.` : undefined;
  },
  conditions({ cells, number = 0 }) {
    const deciding = (digits: Digits): Cells => cells.slice(0, digits[cells[0]]);
    const slip = (digits: Digits): string | undefined => {
      const held = deciding(digits).map((cell) => digits[cell]);
      if (held.length === 0 || held.includes(0)) return undefined;
      return held.length > 1
        ? `the first ${held.length} make ${held.reduce((a, b) => a + b)}`
        : 'a 1 counts only itself';
    };
    const demand = `must reach ${number} in as many cells as its first digit says`;
    return [
      {
        demand,
        primitives: [{ kind: 'sequence', cells, automaton: counting(number) }],
        deciding,
        slip,
      },
    ];
  },
  figures: (extra, shape) => [
    outsideSign(
      extra,
      shape,
      { kind: 'oval', at: HERE, radius: 0.35, edge: 'dark grey' },
      writing(HERE, extra.number ?? '', (extra.number ?? 0) > 99 ? 0.3 : 0.38),
    ),
  ],
};

/** Its state is the sum that is still missing times 32, plus the cells that are still to count. */
function counting(total: number): Automaton {
  return {
    name: `x-sum ${total}`,
    next(state, digit, index) {
      if (index > 0 && state === 0) return 0;
      const [missing, cells] =
        index === 0 ? [total - digit, digit - 1] : [(state >> 5) - digit, (state % 32) - 1];
      return missing >= cells && (cells > 0 || missing === 0) ? 32 * missing + cells : undefined;
    },
    accepts: (state) => state === 0,
    isCounting: (state) => state > 0,
  };
}
