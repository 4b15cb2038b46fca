export { LinearNode } from './model/linear-node';
export { Sudoku } from './model/sudoku';
export { UniqueArray } from './model/unique-array';
