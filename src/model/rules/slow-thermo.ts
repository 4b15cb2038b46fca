import { PATH } from '../path-places';
import { pairsAlong, type Relation } from '../primitives/primitive';
import type { Rule } from '../rule';
import { orderSlip, thermometer, THERMOMETERS } from './families/thermometers';

const AT_MOST: Relation = { name: 'at most', holds: (a, b) => a <= b };

export const slowThermo: Rule = {
  name: 'slow-thermo',
  aliases: ['slow-thermometer'],
  noun: 'slow thermometer',
  place: PATH,
  inTitle: THERMOMETERS,
  link: { list: 'slowthermometer', needsDrawing: true },
  sentence: () => 'The digits on a hollow thermometer rise or stay the same from its bulb.',
  conditions: ({ cells }) => [
    {
      demand: 'must never fall',
      primitives: pairsAlong(cells, AT_MOST),
      slip: orderSlip(cells, AT_MOST),
    },
  ],
  figures: ({ cells }, shape) => [
    ...thermometer(cells, shape, 'dark grey'),
    ...thermometer(cells, shape, 'paper', 0.04),
  ],
};
