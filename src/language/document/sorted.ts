/** More arguments than this could overflow the stack. */
const MAX_SPREAD = 10_000;

/** Binary search; the length if there is none. */
export function firstWhere<T>(items: ArrayLike<T>, isPast: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** `splice` for any number of items. Returns those that were removed. */
export function replaceRange<T>(items: T[], from: number, to: number, fresh: readonly T[]): T[] {
  const removed = items.splice(from, to - from, ...fresh.slice(0, MAX_SPREAD));
  for (let done = MAX_SPREAD; done < fresh.length; done += MAX_SPREAD) {
    items.splice(from + done, 0, ...fresh.slice(done, done + MAX_SPREAD));
  }
  return removed;
}
