import { countBits, lowestDigit, setOf, type DigitSet } from '../bits';
import { MAX_SIZE } from '../shape';

const MAX_SUM = (MAX_SIZE * (MAX_SIZE + 1)) / 2;

/** Each way to pick `count` different digits of the pool that add up to `sum`, lowest first. */
export function* combinationsOf(pool: DigitSet, count: number, sum: number): Generator<DigitSet> {
  if (!canAddUp(pool, count, sum)) return;
  if (count === 0) {
    yield 0;
    return;
  }
  const lowest = lowestDigit(pool);
  const others = pool & ~setOf(lowest);
  for (const rest of combinationsOf(others, count - 1, sum - lowest)) yield rest | setOf(lowest);
  yield* combinationsOf(others, count, sum);
}

/** Whether there is such a way. It tries none, as 25 digits have millions of them. */
export function canAddUp(pool: DigitSet, count: number, sum: number): boolean {
  if (count > countBits(pool) || sum < 0 || sum > MAX_SUM) return false;
  // Bit k of an entry is set if k of the digits so far can add up to the entry's index.
  const counts = new Array<number>(sum + 1).fill(0);
  counts[0] = 1;
  for (let rest = pool; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    for (let total = sum; total >= digit; total--) counts[total] |= counts[total - digit] << 1;
  }
  return (counts[sum] & (1 << count)) !== 0;
}
