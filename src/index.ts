export { generate, type GenerateOptions } from './library/generate';
export { readPuzzles, type Puzzle, type Reading } from './library/read-puzzles';
export { solve, type Difference, type Solutions, type TextSolutions } from './library/solve';
export { check, count, grade, hint, rate, render } from './library/text-functions';
export type {
  AnswerGrade,
  Candidate,
  Check,
  Count,
  Grade,
  Hint,
  Input,
  Level,
  Problem,
  Rating,
  Step,
} from './library/types';
export { LinearNode } from './model/linear-node';
export { Sudoku } from './model/sudoku';
export { UniqueArray } from './model/unique-array';
