import type { Rule } from '../rule';
import { boxAt, range, type Shape } from '../shape';

export const windoku: Rule = {
  name: 'windoku',
  aliases: ['hyper'],
  inTitle: /\b(?:windoku|hyper[- ]?sudoku)\b/i,
  link: 'groups',
  sentence: () => 'Each shaded window also holds every digit once.',
  fault: (_, { size, boxRows, boxColumns }) =>
    boxRows === boxColumns
      ? undefined
      : `Windows need square boxes, which this ${size}x${size} does not have.`,
  groups: (_, shape) =>
    windows(shape).map((cells, at) => ({ kind: 'window', name: `window ${at + 1}`, cells })),
  figures: (_, shape) => windows(shape).map((cells) => ({ kind: 'shade', cells })),
};

/** They lie one cell in from the edge, and one cell apart. */
function windows(shape: Shape): number[][] {
  const starts = range(shape.boxRows - 1).map((at) => 1 + at * (shape.boxRows + 1));
  return starts.flatMap((top) => starts.map((left) => boxAt(shape, top, left)));
}
