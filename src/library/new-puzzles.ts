import { planFor } from '../logic/generate/plan';
import { followPlan } from '../logic/generate/puzzle';
import type { Wish } from '../logic/generate/wish';
import { seededRandom } from '../logic/random';
import type { Layout } from '../text/write/layouts';
import { CollectionWriter } from '../text/write/new-text';

/**
 * Each call of the result makes a puzzle, and returns the text to append to those before.
 * Throws `UnmetWish` at once for a wish that is plainly impossible.
 */
export function newPuzzles(wish: Wish, seed: string | undefined, layout: Layout): () => string {
  const plan = planFor(wish);
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const writer = new CollectionWriter(layout);
  return () => writer.next(followPlan(random, plan));
}
