import { arrowHead, centreOf, distance, stroke, towards } from '../figures';
import { HEADED_PATH } from '../path-places';
import { linear } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';
import { countOf } from '../words';

const RADIUS = 0.4;
const LONGEST_PILL = 4;

export const arrow: Rule = {
  name: 'arrow',
  aliases: ['arrows'],
  place: HEADED_PATH,
  inTitle: besideSudoku('arrows?'),
  link: { list: 'arrow' },
  sentence: ({ head }) =>
    head
      ? 'The digits on an arrow from a pill add up to the number that the pill spells.'
      : 'The digits on an arrow add up to the digit in its circle.',
  fault: ({ head = 1 }) =>
    head > LONGEST_PILL ? `A pill has at most ${LONGEST_PILL} cells.` : undefined,
  conditions({ cells, head = 1 }) {
    const start = head > 1 ? 'pill' : 'circle';
    const terms = cells.map(
      (cell, at) => [cell, at < head ? -(10 ** (head - 1 - at)) : 1] as const,
    );
    const whole = `an arrow of ${countOf(cells.length - head, 'cell')}`;
    const role = (cell: number): string =>
      cells.indexOf(cell) < head ? `in the ${start} of ${whole}` : `on ${whole}`;
    return [{ demand: `must add up to its ${start}`, primitives: [linear(terms, 0)], role }];
  },
  figures({ cells, head = 1 }, shape) {
    const centres = cells.map((cell) => centreOf(shape, cell));
    const [pill, shaft] = [centres.slice(0, head), centres.slice(head)];
    const [from] = pill.toSorted((a, b) => distance(a, shaft[0]) - distance(b, shaft[0]));
    const [before, last] = [from, ...shaft].slice(-2);
    // The head lies past the centre, so that a digit does not hide it.
    const tip = towards(last, before, -0.32 * Math.min(distance(last, before), Math.SQRT2));
    return [
      { kind: 'oval', at: pill[0], to: pill[head - 1], radius: RADIUS, edge: 'dark grey' },
      stroke([towards(from, shaft[0], RADIUS), ...shaft.slice(0, -1), tip], 'dark grey'),
      arrowHead(before, tip, 'dark grey', 0.13),
    ];
  },
};
