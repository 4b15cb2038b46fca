import type { Digits } from '../digits';
import { HERE, writing } from '../figures';
import { outsideSign, SIDE } from '../outside-places';
import type { Automaton, Cells } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';
import { countOf } from '../words';

export const skyscraper: Rule = {
  name: 'skyscraper',
  aliases: ['skyscrapers'],
  noun: 'skyscraper clue',
  value: 'number',
  place: SIDE,
  inTitle: besideSudoku('skyscrapers?'),
  link: { list: 'skyscraper', needsDrawing: true },
  sentence: () =>
    'A boxed number outside counts the digits seen from there. A digit hides all lower ones behind it.',
  conditions({ cells, number = 0 }, { shape: { size } }) {
    // Its state is the number of digits seen times 32, plus the highest of them.
    const automaton: Automaton = {
      name: `skyscraper ${number}`,
      next: (state, digit) => (digit <= state % 32 ? state : 32 * ((state >> 5) + 1) + digit),
      accepts: (state) => state === 32 * number + size,
      isCounting: (state) => state % 32 < size,
    };
    const deciding = (digits: Digits): Cells =>
      cells.slice(0, cells.findIndex((cell) => digits[cell] === size) + 1);
    const slip = (digits: Digits): string | undefined => {
      const held = deciding(digits).map((cell) => digits[cell]);
      const seen = held.filter((digit, at) => held.slice(0, at).every((nearer) => nearer < digit));
      return held.length === 0 || held.includes(0) ? undefined : `it sees ${seen.length}`;
    };
    return [
      {
        demand: `must see ${countOf(number, 'digit')}`,
        primitives: [{ kind: 'sequence', cells, automaton }],
        deciding,
        slip,
      },
    ];
  },
  figures: (extra, shape) => [
    outsideSign(
      extra,
      shape,
      { kind: 'square', at: HERE, radius: 0.31, edge: 'dark grey' },
      writing(HERE, extra.number ?? '', 0.42),
    ),
  ],
};
