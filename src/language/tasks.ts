/**
 * The half of the door to `language/` that may take long: it searches, or rewrites a whole file.
 * An editor reaches it only through a worker. The command line and the library call it directly.
 */
export { rate } from '../logic/rating';
export { openCells } from '../logic/setting/open-cells';
export { redundantClues } from '../logic/setting/redundant';
export { solve } from '../solver/solve';
export { analyseSome } from './checking/analyse';
export { examine, solutionsForDoubts, withoutEntries, type Examination } from './checking/examine';
export { problemsOf, weighed } from './checking/problems';
export { judgeByRules, verdictOf } from './checking/verdict';
export { addClues, findRedundant, removeClues } from './features/clues';
export { explain } from './features/explanation';
export { copyText, formatText } from './features/format';
export { findHint } from './features/hints';
export { newGame } from './features/new-game';
export { booklet, toPrinted } from './features/printing';
