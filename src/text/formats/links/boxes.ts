import { geometryOf } from '../../../model/geometry';
import type { Rules } from '../../../model/rules';
import { range, shapeOf, type Shape } from '../../../model/shape';
import { textOf, type JsonObject } from './json';

/** Each cell's box or region, as a link numbers them; null in a grid that has neither. */
export function regionNumbers(rules: Rules): (number | null)[] {
  const { boxes, cells } = geometryOf(rules);
  const numbers = cells.map((): number | null => null);
  boxes.forEach((box, number) => box.cells.forEach((cell) => (numbers[cell] = number)));
  return numbers;
}

/**
 * The boxes or regions of a link's cells, each of which names its region only if that is not its
 * usual box. Where some cells are in none, the others' regions are cages. Undefined if a region has
 * the wrong size.
 */
export function boxesOf(
  cells: readonly JsonObject[],
  size: number,
): (Pick<Rules, 'shape' | 'regions'> & { readonly cages?: number[][] }) | undefined {
  const usual = shapeOf(size);
  const numbers = cells.map(({ region }, cell) =>
    region === undefined || region === ''
      ? boxOf(usual, cell)
      : region === null
        ? null
        : Number(textOf(region)),
  );
  if (numbers.includes(null)) {
    const cages = range(size)
      .map((region) => range(size * size).filter((cell) => numbers[cell] === region))
      .filter(({ length }) => length > 0);
    const isWhole = cages.flat().length === numbers.filter((one) => one !== null).length;
    return isWhole ? { shape: { size, boxRows: 1, boxColumns: size }, cages } : undefined;
  }
  const isWhole = (region: number): boolean =>
    numbers.filter((number) => number === region).length === size;
  if (!range(size).every(isWhole)) return undefined;
  const regions = numbers as number[];
  const shape = range(size + 1)
    .filter((boxRows) => size % boxRows === 0)
    .map((boxRows) => ({ size, boxRows, boxColumns: size / boxRows }))
    .find((one) => new Set(regions.map((at, cell) => at * size + boxOf(one, cell))).size === size);
  return shape ? { shape } : { shape: usual, regions };
}

function boxOf({ size, boxRows, boxColumns }: Shape, cell: number): number {
  return Math.floor(cell / size / boxRows) * boxRows + Math.floor((cell % size) / boxColumns);
}
