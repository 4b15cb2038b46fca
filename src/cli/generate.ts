import { generate as generatePuzzle } from '../logic/generate';
import type { Level } from '../logic/rating';
import { toLine } from '../model/digits';
import { seededRandom } from '../model/random';
import { flush, isFlushDue, print } from './output';
import { progress } from './progress';

interface GenerateOptions {
  readonly count: number;
  readonly level?: Level;
  readonly seed?: string;
}

export async function generate({ count, level, seed }: GenerateOptions): Promise<void> {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  for (let made = 1; made <= count; made++) {
    print(toLine(generatePuzzle(random, level)));
    progress.advance(made / count);
    if (isFlushDue()) await flush();
  }
}
