/**
 * The half of the door to `language/` that may take long: it searches, or rewrites a whole file.
 * An editor reaches it only through a worker. The command line and the library call it directly.
 */
import { rate } from '../logic/rating';
import { openCells } from '../logic/setting/open-cells';
import { redundantClues } from '../logic/setting/redundant';
import { solve } from '../solver/solve';
import { analyseSome } from './checking/analyse';
import { clueTasks } from './features/clues';
import { explain } from './features/explanation';
import { formattingTasks } from './features/format';
import { findHint } from './features/hints';
import { newGame } from './features/new-game';
import { booklet } from './features/printing';

export { examine, withoutEntries, type Examination } from './checking/examine';
export { problemsOf } from './checking/problems';
export { copyInLayout, formatDocument } from './features/format';
export { toPrinted } from './features/printing';

/** What a worker does. Arguments and results are plain data. */
export const tasks = {
  analyseSome,
  booklet,
  ...clueTasks,
  explain,
  findHint,
  ...formattingTasks,
  newGame,
  openCells,
  rate,
  redundantClues,
  solve,
};
