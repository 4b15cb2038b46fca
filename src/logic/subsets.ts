/** Choosing among items by bit masks. */
import { countBits, lowestBit } from '../model/bits';

export interface Subset {
  /** The indexes of the masks that were chosen. */
  readonly members: number;
  readonly union: number;
}

/** Every choice of `count` masks, of two bits or more each, that have `width` bits in all. */
export function subsetsOf(masks: readonly number[], count: number, width = count): Subset[] {
  let eligible = 0;
  for (let index = 0; index < masks.length; index++) {
    const mask = masks[index];
    if (mask & (mask - 1) && countBits(mask) <= width) eligible |= 1 << index;
  }
  const found: Subset[] = [];
  if (countBits(eligible) < count) return found;
  const extend = (unused: number, left: number, members: number, union: number): void => {
    if (left === 0) {
      if (countBits(union) === width) found.push({ members, union });
      return;
    }
    for (let rest = unused; rest; rest &= rest - 1) {
      const wider = union | masks[lowestBit(rest)];
      if (countBits(wider) > width) continue;
      extend(rest & (rest - 1), left - 1, members | (rest & -rest), wider);
    }
  };
  extend(eligible, count, 0, 0);
  return found;
}
