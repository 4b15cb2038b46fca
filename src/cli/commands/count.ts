import { hasUncheckedRules } from '../../model/rules';
import { countSolutions, solve } from '../../solver/solve';
import { isReadable } from '../../text/puzzle';
import { printResult, reportGivens, type SearchOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { print } from '../io/output';
import { reportReading } from '../io/problem-lines';

const DEFAULT_LIMIT = 100_000;

interface CountOptions extends SearchOptions {
  readonly limit?: number;
}

export function run(files: readonly string[], options: CountOptions): Promise<void> {
  const { limit = DEFAULT_LIMIT, timeLimit, json } = options;
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const { rules, givens } = puzzle.position;
      if (
        !isReadable(puzzle) ||
        (hasUncheckedRules(rules) && solve(rules, givens).count === null)
      ) {
        reportReading(file, puzzle);
        if (json) return printResult(file, puzzle, { solutions: null, exact: null });
        return print(isReadable(puzzle) ? '# undecided' : '# unreadable');
      }
      const { count, exact } = countSolutions(rules, givens, limit, { timeLimit });
      if (!exact && count < limit) {
        reportGivens({ file, puzzle, solutions: { count: null } });
        fail(PROBLEM_FOUND);
      } else reportReading(file, puzzle);
      if (json) printResult(file, puzzle, { solutions: count, exact });
      else print(`${count}${exact ? '' : '+'}`);
    }),
  );
}
