/** What the subcommands share that work on a puzzle's givens, and never on its entries. */
import { withoutEntries } from '../language/checking/examine';
import { problemsOf, weighed } from '../language/checking/problems';
import { rulesRecord } from '../library/records';
import { findBlame } from '../logic/slips/blame';
import { hasUncheckedRules } from '../model/rules';
import { type Solutions, solve } from '../solver/solve';
import { isReadable, type Puzzle } from '../text/puzzle';
import { forEachFile, forEachPuzzle, type InputOptions } from './io/input';
import { printJson } from './io/output';
import { reportProblems } from './io/problem-lines';

export interface TimeOptions extends InputOptions {
  /** In seconds, for each puzzle. */
  readonly timeLimit?: number;
  readonly json?: boolean;
}

export interface SolvedGivens {
  readonly file: string;
  readonly puzzle: Puzzle;
  /** Undefined if the puzzle is unreadable. */
  readonly solutions?: Solutions;
}

export function forEachSolved(
  files: readonly string[],
  options: TimeOptions,
  work: (solved: SolvedGivens) => void,
): Promise<void> {
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const solved = solveGivens(file, puzzle, options);
      reportGivens(solved, options);
      work(solved);
    }),
  );
}

export function solveGivens(
  file: string,
  puzzle: Puzzle,
  { timeLimit }: TimeOptions,
): SolvedGivens {
  const { rules, givens } = puzzle.position;
  const solutions = isReadable(puzzle) ? solve(rules, givens, { timeLimit }) : undefined;
  return { file, puzzle, solutions };
}

/** Tells standard error why a puzzle has not exactly one solution, and of rules left unchecked. */
export function reportGivens(
  { file, puzzle, solutions }: SolvedGivens,
  { timeLimit }: TimeOptions,
): void {
  const { rules, givens } = puzzle.position;
  const isOutOfTime = solutions?.count === null && !hasUncheckedRules(rules);
  const problems =
    solutions?.count === 1
      ? weighed(puzzle.notices, !givens.includes(0), 1)
      : problemsOf(withoutEntries(puzzle), {
          solutions: solutions?.count,
          blame: solutions?.count === 0 ? findBlame(rules, givens, { timeLimit }) : undefined,
          differs: solutions?.count === 2 ? solutions.differs : undefined,
          interruption: isOutOfTime ? 'time' : undefined,
        });
  reportProblems(file, problems);
}

/** The line that stands in for a result, so that results stay paired with their puzzles. */
export function placeholder({ solutions }: SolvedGivens): string {
  if (!solutions) return '# unreadable';
  if (solutions.count === null) return '# undecided';
  return ['# no solution', '# already solved', '# more than one solution'][solutions.count];
}

/** A line of JSON: where the puzzle is, a result, and then the puzzle's size and rules. */
export function printResult(file: string, puzzle: Puzzle, result: object): void {
  const position = isReadable(puzzle) ? puzzle.position : undefined;
  printJson({ file, line: puzzle.line + 1, ...result, ...rulesRecord(position) });
}

/** As in `a.sudoku:3: Monday`. */
export function nameOf(file: string, { line, title }: Puzzle): string {
  return `${file}:${line + 1}${title ? `: ${title}` : ''}`;
}
