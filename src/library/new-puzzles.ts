import { generatePuzzle } from '../logic/generate/puzzle';
import type { Wish } from '../logic/generate/wish';
import { seededRandom } from '../logic/random';
import type { Layout } from '../text/write/layouts';
import { CollectionWriter } from '../text/write/new-text';

/** Each call of the result makes a puzzle, and returns the text to append to those before. */
export function newPuzzles(wish: Wish, seed: string | undefined, layout: Layout): () => string {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const writer = new CollectionWriter(layout);
  return () => writer.next(generatePuzzle(random, wish));
}
