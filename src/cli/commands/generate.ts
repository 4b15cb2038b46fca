import { newPuzzles } from '../../library/new-puzzles';
import { UnmetWish, type Wish } from '../../logic/generate/wish';
import type { TechniqueName } from '../../logic/technique-names';
import type { Layout } from '../../text/write/layouts';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { flush, isFlushDue, printable, printError, printText } from '../io/output';
import { progress } from '../io/progress';

export interface GenerateOptions extends Omit<Wish, 'needs'> {
  readonly needs?: TechniqueName;
  readonly count: number;
  readonly seed?: string;
  readonly layout: Layout;
}

export async function run({
  count,
  seed,
  layout,
  needs,
  ...others
}: GenerateOptions): Promise<void> {
  // What no puzzle can meet is a wrong call, and this throws for it.
  const next = newPuzzles({ ...others, needs: needs?.id }, seed, layout);
  try {
    for (let made = 1; made <= count; made++) {
      printText(next());
      progress.advance(made / count);
      if (isFlushDue()) await flush();
    }
  } catch (error) {
    if (!(error instanceof UnmetWish)) throw error;
    printError(`error: ${printable(error.message)}`);
    fail(PROBLEM_FOUND);
  }
}
