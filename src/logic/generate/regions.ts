import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { joinedTo, neighboursOf } from '../../model/neighbours';
import type { Rules } from '../../model/rules';
import { hasBoxes, range } from '../../model/shape';
import { shuffled, type Random } from '../random';
import { randomSolution, type Filled } from './solution';

/** Each new solution allows other trades, so the regions drift further from their start. */
const ROUNDS = 12;

/**
 * Random jigsaw regions with a solution, unless this try finds none. Regions only trade cells that
 * hold the same digit, so the solution stays one: most regions drawn freely would have none.
 */
export function randomJigsaw(plain: Rules, random: Random): Filled | undefined {
  let regions = startingRegions(plain, random);
  let solution: Digits | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    solution = randomSolution({ ...plain, regions }, random) || solution;
    if (!solution) return undefined;
    regions = traded(regions, solution, plain.shape.size, random);
  }
  const inReadingOrder = [...new Set(regions)];
  regions = regions.map((region) => inReadingOrder.indexOf(region));
  return solution && { rules: { ...plain, regions }, solution };
}

/** The boxes, or else equal lengths of a path that winds through the grid in wide strips. */
function startingRegions(rules: Rules, random: Random): number[] {
  const geometry = geometryOf(rules);
  if (hasBoxes(rules.shape)) return geometry.boxIndexes();
  const { size, cells } = geometry;
  const regions = cells.map(() => 0);
  let step = 0;
  for (let top = 0, strip = 0; top < size; strip++) {
    const height = Math.min(size - top, 2 + Math.floor(random() * (Math.sqrt(size) - 1)));
    // The size is odd, so the path leaves each strip at its bottom.
    for (const across of range(size)) {
      for (const down of range(height)) {
        const row = top + (across % 2 === 0 ? down : height - 1 - down);
        regions[row * size + (strip % 2 === 0 ? across : size - 1 - across)] = Math.floor(
          step++ / size,
        );
      }
    }
    top += height;
  }
  return regions;
}

function traded(
  start: readonly number[],
  solution: Digits,
  size: number,
  random: Random,
): number[] {
  const regions = [...start];
  const cells = shuffled(range(size * size), random);
  const borders = (cell: number, other: number): boolean =>
    neighboursOf(cell, size).some((next) => regions[next] === regions[other]);
  for (const a of cells) {
    for (const b of cells) {
      if (a >= b || solution[a] !== solution[b] || !borders(a, b) || !borders(b, a)) continue;
      [regions[a], regions[b]] = [regions[b], regions[a]];
      if (isInOnePiece(regions, a, size) && isInOnePiece(regions, b, size)) continue;
      [regions[a], regions[b]] = [regions[b], regions[a]];
    }
  }
  return regions;
}

function isInOnePiece(regions: readonly number[], start: number, size: number): boolean {
  const cells = range(size * size).filter((cell) => regions[cell] === regions[start]);
  return joinedTo(cells, size).size === size;
}
