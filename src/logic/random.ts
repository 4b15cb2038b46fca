/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

const WARM_UP_ROUNDS = 12;

/** The same seed gives the same numbers on every platform. The generator is sfc32. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    next();
  }
  // Seeds that differ in their last character only must not start alike.
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  return next;
}

/** A copy of the items in random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    const item = result[pick];
    result[pick] = result[last];
    result[last] = item;
  }
  return result;
}
