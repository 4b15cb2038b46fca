/** What the setting service runs in a worker. */
export { trueCandidates } from '../logic/givens/true-candidates';
export { addClues, findRedundant, removeClues, removeGivens } from './clues';
export { newGame } from './new-puzzles';
export { booklet } from './printing';
