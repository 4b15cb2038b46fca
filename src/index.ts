export { readPuzzles, type Problem, type Puzzle, type Reading } from './library/read-puzzles';
export { solve, type Difference, type Solutions } from './library/solve';
export { LinearNode } from './model/linear-node';
export { Sudoku } from './model/sudoku';
export { UniqueArray } from './model/unique-array';
