/** What `solve`, `rate` and `explain` share: they work on a puzzle's givens, never its entries. */
import { examine, withoutEntries } from '../language/tasks';
import { solveClassic as solve, type ClassicSolutions as Solutions } from '../solver/classic/solve';
import { isReadable, type Puzzle } from '../text/puzzle';
import { forEachFile, forEachPuzzle } from './io/input';
import { printError } from './io/output';
import { problemLine } from './io/problem-lines';

export interface Solved {
  readonly puzzle: Puzzle;
  /** The start of a JSON record. */
  readonly place: { readonly file: string; readonly line: number };
  /** Undefined if the puzzle is unreadable. */
  readonly solutions?: Solutions;
}

/** Solves each puzzle. Unless it has exactly one solution, standard error is told why not. */
export function forEachSolved(
  files: readonly string[],
  work: (solved: Solved) => void,
): Promise<void> {
  return forEachFile(files, (file) =>
    forEachPuzzle(file, {}, (puzzle) => {
      const solutions = isReadable(puzzle) ? solve(puzzle.position.givens) : undefined;
      if (solutions?.count !== 1) {
        const { problems } = examine(withoutEntries(puzzle));
        for (const problem of problems) printError(problemLine(file, problem, 'stderr'));
      }
      work({ puzzle, place: { file, line: puzzle.line + 1 }, solutions });
    }),
  );
}

/** The line that stands in for a result, so that results stay paired with their puzzles. */
export function placeholder({ solutions }: Solved): string {
  if (!solutions) return '# unreadable';
  return ['# no solution', '# already solved', '# more than one solution'][solutions.count];
}
