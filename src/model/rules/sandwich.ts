import type { Digits } from '../digits';
import { HERE, writing } from '../figures';
import { LINE, outsideSign } from '../outside-places';
import type { Automaton, Cells } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';

export const sandwich: Rule = {
  name: 'sandwich',
  aliases: ['sandwich-sum'],
  value: 'number',
  place: LINE,
  inTitle: besideSudoku('sandwich'),
  link: { list: 'sandwichsum' },
  sentence: (_, { size }) =>
    `A plain number outside a row or column is the sum of the digits between its 1 and its ${size}.`,
  fault({ number = 0 }, { size }) {
    const most = (size * (size - 1)) / 2 - 1;
    const isPossible = number <= most && number !== 1 && number !== most - 1;
    return isPossible
      ? undefined
      : `No different digits from 2 to ${size - 1} add up to ${number}.`;
  },
  conditions({ cells, number = 0 }, { shape: { size } }) {
    const deciding = (digits: Digits): Cells => {
      const ends = [1, size].map((crust) => cells.findIndex((cell) => digits[cell] === crust));
      return ends.includes(-1) ? [] : cells.slice(Math.min(...ends), Math.max(...ends) + 1);
    };
    const slip = (digits: Digits): string | undefined => {
      const held = deciding(digits).map((cell) => digits[cell]);
      const total = held.reduce((a, b) => a + b, -1 - size);
      return held.length === 0 || held.includes(0) || total === number
        ? undefined
        : total === 0
          ? 'they are side by side'
          : `the digits there make ${total}`;
    };
    const demand = `must have a sum of ${number} between the 1 and the ${size}`;
    return [
      {
        demand,
        primitives: [{ kind: 'sequence', cells, automaton: filling(number, size) }],
        deciding,
        slip,
      },
    ];
  },
  figures: (extra, shape) => [outsideSign(extra, shape, writing(HERE, extra.number ?? '', 0.48))],
};

const [BEFORE, AFTER, INSIDE] = [0, 1, 2];

/** Between the crusts, its state is `INSIDE`, plus twice the sum so far, plus 1 if the 1 came first. */
function filling(total: number, size: number): Automaton {
  return {
    name: `sandwich ${total}`,
    next(state, digit) {
      const isCrust = digit === 1 || digit === size;
      if (state < INSIDE && !isCrust) return state;
      if (state < INSIDE) return state === BEFORE ? INSIDE + Number(digit === 1) : undefined;
      const sum = (state - INSIDE) >> 1;
      if (isCrust) return sum === total && digit === (state % 2 ? size : 1) ? AFTER : undefined;
      return sum + digit <= total ? state + 2 * digit : undefined;
    },
    accepts: (state) => state === AFTER,
    isCounting: (state) => state >= INSIDE,
  };
}
