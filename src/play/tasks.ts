/** What the play service runs in a worker. */
export { openCells } from '../logic/givens/open-cells';
export { redundantClues } from '../logic/givens/redundant';
export { solve } from '../solver/solve';
export { explain } from './explanation';
export { findHint } from './hints';
