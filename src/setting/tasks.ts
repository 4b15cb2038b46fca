/** What the setting service runs in a worker. */
export { addClues, findRedundant, removeClues } from './clues';
export { newGame } from './new-puzzles';
export { booklet } from './printing';
