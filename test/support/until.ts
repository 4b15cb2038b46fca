import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 75_000;
const POLL_MS = 10;

/** Repeats assertions until they hold, for a state that no event announces. */
export async function eventually<T>(assertions: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}

/** The first truthy value that `probe` gives. */
export function until<T>(probe: () => T | PromiseLike<T>) {
  return eventually(async () => {
    const value = await probe();
    if (!value) throw new Error(`This never came true: ${probe}`);
    return value;
  });
}
