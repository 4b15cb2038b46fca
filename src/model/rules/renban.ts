import { allDigits } from '../bits';
import { taggedLine } from '../figures';
import { touches } from '../neighbours';
import { JOINED } from '../path-places';
import type { Cells } from '../primitives/primitive';
import type { Condition, Rule } from '../rule';
import { range, type Shape } from '../shape';

export const renban: Rule = {
  name: 'renban',
  aliases: ['renban-line'],
  noun: 'renban line',
  place: JOINED,
  inTitle: /\brenbans?\b/i,
  link: { list: 'renban', needsDrawing: true },
  sentence: () => 'A renban line (R) holds different, consecutive digits in any order.',
  fault: ({ cells }, { size }) =>
    new Set(cells).size > size
      ? `A renban line has at most ${size} cells, as its digits differ.`
      : undefined,
  conditions(extra, { shape: { size } }) {
    const cells = [...new Set(extra.cells)];
    const sets = range(size - cells.length + 1).map((lowest) => allDigits(cells.length) << lowest);
    const slip: Condition['slip'] = (digits, words) => {
      const held = cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
      const [least, most] = [Math.min(...held), Math.max(...held)].map((digit) =>
        words.digit(digit),
      );
      return least === most ? `${least} is on it twice` : `${least} and ${most} are too far apart`;
    };
    const demand = `must hold ${cells.length} consecutive digits`;
    return [{ demand, primitives: [{ kind: 'combination', cells, sets }], slip }];
  },
  figures: ({ cells }, shape) => taggedLine(walkOver(cells, shape), shape, 'purple', 'R'),
};

/** The cells in an order that one stroke can follow: to reach a branch, it goes back to the fork. */
function walkOver(cells: Cells, { size }: Shape): number[] {
  const [walk, ...left] = cells.map((cell) => [cell]);
  while (left.length > 0) {
    const forkOf = ([cell]: Cells): number =>
      walk.findLastIndex((other) => touches(cell, other, size));
    const [next] = left.splice(
      Math.max(
        0,
        left.findIndex((one) => forkOf(one) >= 0),
      ),
      1,
    );
    walk.push(...walk.slice(forkOf(next), -1).reverse(), ...next);
  }
  return walk;
}
