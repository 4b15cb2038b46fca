/** The plain data that the library returns and `--json` prints. It names no type of the core. */

export type Level = 'easy' | 'medium' | 'hard' | 'diabolical';

/** Something wrong or noteworthy at a place in the text. */
export interface Problem {
  /** Counts from 1. */
  readonly line: number;
  /** Counts from 1, in UTF-16 units. */
  readonly column: number;
  readonly severity: 'error' | 'warning' | 'information';
  /** The kind of problem, such as `duplicate` or `no-solution`. */
  readonly code: string;
  /** A sentence for a person. */
  readonly message: string;
}

/** All that checking says about one puzzle. What is `null` could not be read or decided. */
export interface Check {
  /** The line of its first row, counting from 1. */
  readonly line: number;
  /** How many cells a row has. */
  readonly size: number | null;
  /** The names of its rules beyond rows, columns and boxes, as in `['diagonal', 'cage']`. */
  readonly rules: readonly string[] | null;
  /** One character for each cell: `.`, then `1` to `9` and `A` to `P`. */
  readonly givens: string | null;
  /** The givens and a player's entries. */
  readonly grid: string | null;
  readonly verdict: 'unreadable' | 'conflict' | 'solved' | 'unverified' | 'dead-end' | 'incomplete';
  /** Of the givens, where 2 stands for more than one. */
  readonly solutions: 0 | 1 | 2 | null;
  readonly problems: readonly Problem[];
}

/** How hard a puzzle is. All is `null` unless it has exactly one solution and an empty cell. */
export interface Rating {
  /** On Sudoku Explainer's scale, which only classic puzzles have. */
  readonly rating: number | null;
  /** False if `rating` is only a lower bound. */
  readonly exact: boolean | null;
  readonly level: Level | null;
  /** The technique of the hardest step. */
  readonly technique: string | null;
}

/** A digit in a cell. All three count from 1, whatever symbols the text uses. */
export interface Candidate {
  readonly row: number;
  readonly column: number;
  readonly digit: number;
}

/** One deduction. */
export interface Step {
  readonly technique: string;
  /** On Sudoku Explainer's scale, which only classic puzzles have. */
  readonly rating: number | null;
  /** The reasoning. */
  readonly text: string;
  readonly place: readonly Candidate[];
  readonly remove: readonly Candidate[];
}

/** The deductions from a position up to its next digit. */
export interface Hint {
  readonly steps: readonly Step[];
  /** Why there is no step, if there is none: the puzzle is solved, or an entry is wrong. */
  readonly reason?: string;
}

/** How a program did on one puzzle. */
export interface AnswerGrade {
  /** The puzzle's number, counting from 1. */
  readonly puzzle: number;
  readonly verdict: 'solved' | 'unverified' | 'wrong' | 'missing';
  /** Where the answer starts, counting from 1. */
  readonly line: number | null;
  readonly problems: readonly Problem[];
  /** The share of the puzzle's blanks that it fills rightly, from 0 to 1. */
  readonly cells: number;
}

/** How a program did on all of them. */
export interface Grade {
  readonly solved: number;
  readonly total: number;
  /** The share of all the puzzles' blanks that it fills rightly, from 0 to 1. */
  readonly cells: number;
  readonly answers: readonly AnswerGrade[];
}

/** How many solutions a puzzle has. Both are `null` if it has a rule that cannot be checked. */
export interface Count {
  readonly solutions: number | null;
  /** False if `solutions` is only a lower bound. */
  readonly exact: boolean | null;
}

/** A puzzle as text in any layout, or as rows of numbers with 0 for a blank. */
export type Input = string | readonly (readonly number[])[];
