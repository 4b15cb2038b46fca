import { centreOf, type Figure, stroke, THICK, towards } from '../figures';
import { PATH } from '../path-places';
import type { Automaton } from '../primitives/primitive';
import { besideSudoku, type Condition, type Rule } from '../rule';
import { listOf } from '../words';

const RADIUS = 0.4;

export const between: Rule = {
  name: 'between',
  aliases: ['between-line'],
  noun: 'between line',
  place: PATH,
  inTitle: besideSudoku('between(?:[- ]lines?)?'),
  link: { list: 'betweenline' },
  sentence: () =>
    'The digits on a line that joins two circles lie strictly between the digits in the circles.',
  fault: ({ cells }) =>
    [cells[0], cells[cells.length - 1]].some((end) => cells.indexOf(end) !== cells.lastIndexOf(end))
      ? 'A between line cannot come back to one of its ends.'
      : undefined,
  conditions({ cells }) {
    const ends = [cells[0], cells[cells.length - 1]];
    const inner = cells.slice(1, -1);
    const role = (cell: number): string | undefined =>
      inner.includes(cell) ? 'inside a between line' : undefined;
    const slip: Condition['slip'] = (digits, words) => {
      const [inside, outer] = [inner, ends].map((some) =>
        some.flatMap((cell) => (digits[cell] ? words.digit(digits[cell]) : [])),
      );
      if (inside.length > 1) return undefined;
      if (inside.length === 0)
        return outer.length > 1 ? `no digit lies between ${listOf(outer)}` : undefined;
      if (outer.length === 0) return `${inside[0]} is never between two digits`;
      return outer.length > 1
        ? `${inside[0]} is not between ${listOf(outer)}`
        : `${inside[0]} is both inside and at an end`;
    };
    return [
      {
        slip,
        demand: 'must keep its inner digits between its ends',
        primitives: [{ kind: 'sequence', cells: [...ends, ...new Set(inner)], automaton: INSIDE }],
        role,
      },
    ];
  },
  figures({ cells }, shape) {
    const centres = cells.map((cell) => centreOf(shape, cell));
    const [[first, second], [before, last]] = [centres, centres.slice(-2)];
    return [
      stroke(
        [towards(first, second, RADIUS), ...centres.slice(1, -1), towards(last, before, RADIUS)],
        'grey',
        THICK / 2,
      ),
      ...[first, last].map((at): Figure => ({
        kind: 'oval',
        at,
        radius: RADIUS,
        edge: 'dark grey',
      })),
    ];
  },
};

/** It reads the two ends first. Its state is the higher one times 32, plus the lower. */
const INSIDE: Automaton = {
  name: 'between',
  next(state, digit, index) {
    if (index === 0) return digit;
    if (index === 1) return 32 * Math.max(state, digit) + Math.min(state, digit);
    return state % 32 < digit && digit < state >> 5 ? state : undefined;
  },
  accepts: () => true,
};
