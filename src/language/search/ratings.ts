import { LRUCache } from 'lru-cache';
import type { Rating } from '../../logic/scale';
import { type Position, puzzleKey } from '../../model/position';
import type { Searcher, SearchOptions } from './searcher';

/** Rates puzzles in a worker, and remembers the latest by their rules and givens. */
export class Ratings {
  private readonly known = new LRUCache<string, { readonly rating?: Rating }>({ max: 1000 });

  constructor(private readonly searcher: Searcher) {}

  /** Undefined unless the givens have one solution and an empty cell, or if it was cut short. */
  async of(position: Position, options?: SearchOptions): Promise<Rating | undefined> {
    // Congratulations on a full grid need not wait for the worker to start.
    if (!position.givens.includes(0)) return undefined;
    const key = puzzleKey(position);
    const found =
      this.known.get(key) ??
      (await this.searcher.run(async (tasks) => ({ rating: await tasks.rate(position) }), options));
    if (found) this.known.set(key, found);
    return found?.rating;
  }
}
