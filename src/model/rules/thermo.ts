import { PATH } from '../path-places';
import { LESS, pairsAlong } from '../primitives/primitive';
import type { Rule } from '../rule';
import { ordinal } from '../words';
import { orderSlip, thermometer, THERMOMETERS } from './families/thermometers';

export const thermo: Rule = {
  name: 'thermo',
  aliases: ['thermometer'],
  noun: 'thermometer',
  place: PATH,
  inTitle: THERMOMETERS,
  link: { list: 'thermometer' },
  sentence: () => 'The digits on a thermometer rise from its bulb.',
  fault({ cells }, { size }) {
    if (new Set(cells).size < cells.length)
      return 'A thermometer rises, so it cannot come back to one of its cells.';
    return cells.length > size
      ? `A thermometer rises, so it has at most ${size} cells.`
      : undefined;
  },
  conditions({ cells }) {
    const role = (cell: number): string =>
      `${ordinal(cells.indexOf(cell) + 1)} on a thermometer${cell === cells.at(-1) ? '' : ` of ${cells.length} cells`}`;
    return [
      {
        demand: 'must rise',
        primitives: pairsAlong(cells, LESS),
        role,
        slip: orderSlip(cells, LESS),
      },
    ];
  },
  figures: ({ cells }, shape) => thermometer(cells, shape, 'grey'),
};
