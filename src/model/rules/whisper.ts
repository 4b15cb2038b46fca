import { taggedLine } from '../figures';
import { PATH } from '../path-places';
import { pairsAlong, type Relation } from '../primitives/primitive';
import { besideSudoku, type Condition, type Extra, type Rule } from '../rule';
import type { Shape } from '../shape';
import { listOf } from '../words';

export const whisper: Rule = {
  name: 'whisper',
  aliases: ['whispers', 'german-whisper', 'german-whispers'],
  noun: 'whisper line',
  value: 'optional number',
  place: PATH,
  inTitle: new RegExp(`\\b(?:german|dutch) whispers?\\b|${besideSudoku('whispers?').source}`, 'i'),
  link: { list: 'whispers', needsDrawing: true },
  sentence: (extra, shape) =>
    `Neighbours on a whisper line (${tagOf(extra)}) differ by at least ${gapOf(extra, shape)}.`,
  conditions(extra, { shape }) {
    const gap = gapOf(extra, shape);
    const apart: Relation = {
      name: `${gap} or more apart`,
      holds: (a, b) => Math.abs(a - b) >= gap,
    };
    const role = (): string => `on a whisper line, where neighbours differ by at least ${gap}`;
    const primitives = pairsAlong(extra.cells, apart);
    const slip: Condition['slip'] = (digits, words) => {
      const held = [...new Set(extra.cells)].filter((cell) => digits[cell] > 0);
      const shown = held.map((cell) => words.digit(digits[cell]));
      if (held.length === 1) return `no digit is that far from ${shown[0]}`;
      return primitives.some(({ cells }) => cells.every((cell) => held.includes(cell)))
        ? `${listOf(shown)} are neighbours`
        : undefined;
    };
    return [
      { demand: `must have neighbours that differ by at least ${gap}`, primitives, role, slip },
    ];
  },
  figures: (extra, shape) => taggedLine(extra.cells, shape, 'green', tagOf(extra)),
};

function gapOf({ number }: Extra, { size }: Shape): number {
  return number ?? Math.ceil(size / 2);
}

function tagOf({ number }: Extra): string {
  return `W${number ?? ''}`;
}
