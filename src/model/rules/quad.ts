import { countBits, digitsThat } from '../bits';
import { centreOf, type Coordinates, HERE, sign, writing } from '../figures';
import { CORNER } from '../places';
import type { Automaton } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';
import { listOf } from '../words';

export const quad: Rule = {
  name: 'quad',
  aliases: ['quadruple'],
  noun: 'quadruple',
  value: 'digits',
  place: CORNER,
  inTitle: besideSudoku('quad(?:ruple)?s?'),
  link: { list: 'quadruple' },
  sentence: () => 'The digits in a circle on a corner are among the four cells around it.',
  fault({ digits = [] }) {
    if (digits.length > 4) return `Four cells cannot hold ${digits.length} digits.`;
    const thrice = digits.find((digit, at) => digit === digits[at + 2]);
    return thrice ? `A 2x2 square can hold ${thrice} at most twice.` : undefined;
  },
  conditions({ cells, digits = [] }, { shape }) {
    // Its state has a bit for each listed digit that it has met.
    const automaton: Automaton = {
      name: `quad ${digits.join()}`,
      next(met, digit) {
        const at = digits.findIndex((one, index) => one === digit && !(met & (1 << index)));
        return at < 0 ? met : met | (1 << at);
      },
      accepts: (met) => countBits(met) === digits.length,
    };
    const required = digitsThat(shape.size, (digit) => digits.includes(digit));
    return [
      {
        demand: `must hold ${listOf(digits)}`,
        primitives: [{ kind: 'sequence', cells, automaton, required }],
        slip(held, words) {
          const others = cells.flatMap((cell) => (held[cell] ? words.digit(held[cell]) : []));
          return `the ${listOf(others)} in it ${others.length > 1 ? 'leave' : 'leaves'} too few cells for that`;
        },
      },
    ];
  },
  figures({ cells, digits = [] }, shape) {
    const [x, y] = centreOf(shape, ...cells);
    const spots = [0, 0.5, -0.5].map((right): Coordinates => [x + right, y]);
    const rows = digits.length > 2 ? [digits.slice(0, 2), digits.slice(2)] : [digits];
    const height = digits.some((digit) => digit > 9) ? 0.15 : 0.22;
    const lines = rows.map((row, at) =>
      writing([0, 0.2 * at - 0.1 * (rows.length - 1)], row.join(' '), height),
    );
    return [
      sign(spots, { kind: 'oval', at: HERE, radius: 0.28, fill: 'paper', edge: 'ink' }, ...lines),
    ];
  },
};
