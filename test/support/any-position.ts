import fc from 'fast-check';
import { allDigits } from '../../src/model/bits';
import { STANDARD_SYMBOLS, type Symbols } from '../../src/model/digits';
import type { Position } from '../../src/model/position';
import type { Extra } from '../../src/model/rule';
import { inOrder, KNOWN_RULES, type Rules } from '../../src/model/rules';
import { hasBoxes, range, shapeOf } from '../../src/model/shape';

/** Small sizes come more often, as they are quicker. */
const SIZES = [4, 4, 5, 6, 6, 6, 7, 8, 9, 9, 9, 9, 10, 12, 12, 16, 16, 25];

function alphabetsOf(size: number): Symbols[] {
  if (size <= 9) return [STANDARD_SYMBOLS];
  const numbers = range(size + 1).map(String);
  const letters = [...'.ABCDEFGHIJKLMNOPQRSTUVWXY'];
  return [STANDARD_SYMBOLS, numbers, letters, ...(size === 16 ? [[...'.0123456789ABCDEF']] : [])];
}

function anyRules(size: number): fc.Arbitrary<Rules> {
  const usual = shapeOf(size);
  const turned = { size, boxRows: usual.boxColumns, boxColumns: usual.boxRows };
  // Rows moved on by some cells are regions, and never boxes.
  const jigsaw = (shift: number) => ({
    shape: usual,
    regions: range(size * size).map((cell) => Math.floor((cell + shift) / size) % size),
  });
  const houses = [{ shape: usual }, { shape: usual }, { shape: hasBoxes(usual) ? turned : usual }];
  const cage = fc
    .tuple(fc.uniqueArray(fc.nat(size * size - 1), { minLength: 1, maxLength: 4 }), fc.boolean())
    .map(([cells, hasSum]): Extra => {
      const number = (cells.length * (cells.length + 1)) / 2;
      return { kind: 'cage', ...(hasSum && { number }), cells };
    });
  const plain = KNOWN_RULES.filter(
    (rule) => !rule.place && !rule.fault?.({ kind: rule.name, cells: [] }, usual),
  ).map(({ name }) => ({ kind: name, cells: [] }));
  const extras = fc.array(fc.oneof(fc.constantFrom(...plain), cage), { maxLength: 3 });
  return fc
    .tuple(fc.constantFrom(...houses, jigsaw(1)), fc.oneof(fc.constant([]), extras))
    .map(([boxes, some]) => ({ ...boxes, extras: inOrder(some) }));
}

/** A position of any size, alphabet and rules. Its digits may clash. */
export function anyPosition(isGame = true): fc.Arbitrary<Position> {
  return fc.constantFrom(...SIZES).chain((size) =>
    fc
      .tuple(anyRules(size), fc.constantFrom(...alphabetsOf(size)), fc.nat(), fc.nat(2))
      .map(([rules, symbols, seed, progress]) => {
        const roll = (limit: number) => (
          (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0),
          (seed >>> 7) % limit
        );
        const stage = isGame ? progress : 0;
        // The first row is full, so that the text shows its alphabet.
        const givens = range(size * size).map((cell) =>
          cell < size ? cell + 1 : roll(3) ? 0 : roll(size) + 1,
        );
        const grid = givens.map((digit) => digit || (stage > 0 && !roll(3) ? roll(size) + 1 : 0));
        const marks = grid.map((digit) =>
          stage > 1 && !digit ? roll(allDigits(size)) & roll(allDigits(size)) : 0,
        );
        return { rules, symbols, givens, grid, marks };
      }),
  );
}
