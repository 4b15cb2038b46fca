import type { Overlay } from './overlay';

/** Regions with a tint of their own. The rule of 45 adds up no more. */
const MOST_REGIONS = 3;

/**
 * The cells of the houses, by tint; no cell has two. Each jigsaw region has its own, since its
 * shape is lost beside another house of the same tint.
 */
export function tintedCells({ houses = [] }: Overlay = {}): number[][] {
  const regions = houses.filter(({ kind }) => kind === 'region');
  const others = houses.filter((house) => !regions.includes(house)).flatMap(({ cells }) => cells);
  const own = regions.slice(0, MOST_REGIONS).map(({ cells }) => [...cells]);
  const rest = [...others, ...regions.slice(MOST_REGIONS).flatMap(({ cells }) => cells)];
  const common = [...new Set(rest)].filter((cell) => !own.some((cells) => cells.includes(cell)));
  return [common, ...own].filter((cells) => cells.length > 0);
}
