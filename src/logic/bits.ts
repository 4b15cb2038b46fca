/** Small sets as bit masks: of digits, or of places in a house. */

/** The number of bits in a mask of up to twelve. */
export function sizeOf(mask: number): number {
  // Sums the bits in pairs, then in fours; the multiplication adds up the three fours.
  const pairs = mask - ((mask >> 1) & 0x555);
  const fours = (pairs & 0x333) + ((pairs >> 2) & 0x333);
  return ((fours * 0x111) >> 8) & 0xf;
}

export function isSingle(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

/** The index of the lowest bit. */
export function firstOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The lowest digit of a set. */
export function digitOf(set: number): number {
  return firstOf(set) + 1;
}

/** The items whose indexes are in the mask. */
export function pick<T>(items: readonly T[], mask: number): T[] {
  const picked: T[] = [];
  for (let rest = mask; rest; rest &= rest - 1) picked.push(items[firstOf(rest)]);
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
      if (sizeOf(union) === width) found.push({ members, union });
      return;
    }
    for (let index = from; index <= masks.length - left; index++) {
      const mask = masks[index];
      if (mask & (mask - 1) && sizeOf(union | mask) <= width) {
        extend(index + 1, left - 1, members | (1 << index), union | mask);
      }
    }
  };
  extend(0, count, 0, 0);
  return found;
}
