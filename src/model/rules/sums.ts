import { digitsIn, setOf, type DigitSet } from '../bits';

/** Each way to pick `count` different digits of the pool that add up to `sum`, lowest first. */
export function* combinationsOf(pool: DigitSet, count: number, sum: number): Generator<DigitSet> {
  if (count === 0) {
    if (sum === 0) yield 0;
    return;
  }
  const digits = digitsIn(pool);
  if (digits.length < count) return;
  if (sum < totalOf(digits.slice(0, count)) || sum > totalOf(digits.slice(-count))) return;
  const [lowest] = digits;
  const others = pool & ~setOf(lowest);
  for (const rest of combinationsOf(others, count - 1, sum - lowest)) yield rest | setOf(lowest);
  yield* combinationsOf(others, count, sum);
}

export function canAddUp(pool: DigitSet, count: number, sum: number): boolean {
  return !combinationsOf(pool, count, sum).next().done;
}

function totalOf(digits: readonly number[]): number {
  return digits.reduce((a, b) => a + b, 0);
}
