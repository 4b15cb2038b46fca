/** Choosing among items by bit masks. */
import { countBits, lowestBit } from '../model/bits';

/** The items whose indexes are in the mask. */
export function pick<T>(items: readonly T[], mask: number): T[] {
  const picked: T[] = [];
  for (let rest = mask; rest; rest &= rest - 1) picked.push(items[lowestBit(rest)]);
  return picked;
}

export interface Subset {
  /** The indexes of the masks that were chosen. */
  readonly members: number;
  readonly union: number;
}

/** Every choice of `count` masks, of two bits or more each, that have `width` bits in all. */
export function subsetsOf(masks: readonly number[], count: number, width = count): Subset[] {
  const found: Subset[] = [];
  const extend = (from: number, left: number, members: number, union: number): void => {
    if (left === 0) {
      if (countBits(union) === width) found.push({ members, union });
      return;
    }
    for (let index = from; index <= masks.length - left; index++) {
      const mask = masks[index];
      if (mask & (mask - 1) && countBits(union | mask) <= width) {
        extend(index + 1, left - 1, members | (1 << index), union | mask);
      }
    }
  };
  extend(0, count, 0, 0);
  return found;
}
