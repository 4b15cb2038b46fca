/**
 * The half of the door to `language/` that may take long: it searches, or rewrites a whole file.
 * An editor reaches it only through a worker. The command line and the library call it directly.
 */
import { generate } from '../logic/generate';
import { seededRandom } from '../logic/random';
import { rate, type Level } from '../logic/rating';
import { openCells } from '../logic/setting/open-cells';
import { redundantClues } from '../logic/setting/redundant';
import type { Digits } from '../model/digits';
import { solve } from '../solver/solve';
import { analyseSome } from './checking/analyse';
import { explain } from './features/explanation';
import { formattingTasks } from './features/format';
import { findHint } from './features/hints';

export { examine, withoutEntries, type Examination } from './checking/examine';
export { problemsOf } from './checking/problems';
export { copyInLayout, formatDocument } from './features/format';

/** What a worker does. Arguments and results are plain data. */
export const tasks = {
  analyseSome,
  explain,
  findHint,
  ...formattingTasks,
  generate: (seed: string, level: Level): Digits => generate(seededRandom(seed), level),
  openCells,
  rate,
  redundantClues,
  solve,
};
