import type { Rating } from '../../logic/scale';
import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import type { Searcher, SearchOptions } from './searcher';

const MAX_REMEMBERED = 1000;

/** Rates puzzles in a worker, and remembers the latest by their rules and givens. */
export class Ratings {
  private readonly known = new Map<string, { readonly rating?: Rating }>();

  constructor(private readonly searcher: Searcher) {}

  /** Undefined unless the givens have one solution and an empty cell, or if it was cut short. */
  async of(position: Position, options?: SearchOptions): Promise<Rating | undefined> {
    // Congratulations on a full grid need not wait for the worker to start.
    if (!position.givens.includes(0)) return undefined;
    const key = toLine(position.givens) + rulesKey(position.rules);
    const found =
      this.known.get(key) ??
      (await this.searcher.run(async (tasks) => ({ rating: await tasks.rate(position) }), options));
    if (found) this.known.set(key, found);
    const [oldest] = this.known.keys();
    if (this.known.size > MAX_REMEMBERED) this.known.delete(oldest);
    return found?.rating;
  }
}
