export { readPuzzles, type Puzzle, type Reading } from './library/read-puzzles';
export { solve, type Difference, type Solutions } from './library/solve';
export type { Problem } from './library/types';
export { LinearNode } from './model/linear-node';
export { Sudoku } from './model/sudoku';
export { UniqueArray } from './model/unique-array';
