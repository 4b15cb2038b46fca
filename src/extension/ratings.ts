import type { Rating } from '../logic/scale';
import { toLine, type Digits } from '../model/digits';
import type { SearchClient, SearchOptions } from '../worker/client';

const MAX_REMEMBERED = 1000;

/** Rates puzzles in the worker, and remembers the latest by their givens. */
export class Ratings {
  private readonly known = new Map<string, { readonly rating?: Rating }>();

  constructor(private readonly worker: SearchClient) {}

  /** Undefined unless the givens have one solution and an empty cell, or if it was cut short. */
  async of(givens: Digits, options?: SearchOptions): Promise<Rating | undefined> {
    // Congratulations on a full grid need not wait for the worker to start.
    if (!givens.includes(0)) return undefined;
    const key = toLine(givens);
    const found =
      this.known.get(key) ??
      (await this.worker.run(async (tasks) => ({ rating: await tasks.rate(givens) }), options));
    if (found) this.known.set(key, found);
    const [oldest] = this.known.keys();
    if (this.known.size > MAX_REMEMBERED) this.known.delete(oldest);
    return found?.rating;
  }
}
