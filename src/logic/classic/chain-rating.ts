import { plusTenths } from '../finding';

/** A chain is rated 0.1 higher for each of these that its nodes, less two, exceed. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, Infinity];

export function chainRating(base: number, nodes: number): number {
  let tenths = 0;
  while (nodes - 2 > LENGTH_STEPS[tenths]) tenths++;
  return plusTenths(base, tenths);
}
