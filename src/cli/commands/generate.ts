import { generate as generatePuzzle } from '../../logic/generate';
import type { Level } from '../../logic/scale';
import { seededRandom } from '../../logic/random';
import { gridText, type Layout } from '../../text/write/layouts';
import { flush, isFlushDue, print } from '../io/output';
import { progress } from '../io/progress';

export interface GenerateOptions {
  readonly count: number;
  readonly level?: Level;
  readonly seed?: string;
  readonly layout: Layout;
}

export async function run({ count, level, seed, layout }: GenerateOptions): Promise<void> {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  for (let made = 1; made <= count; made++) {
    if (made > 1 && layout !== 'line') print('');
    print(gridText(generatePuzzle(random, level), layout));
    progress.advance(made / count);
    if (isFlushDue()) await flush();
  }
}
