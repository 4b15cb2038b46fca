import { countRecord, DEFAULT_COUNT_LIMIT } from '../../library/records';
import { isReadable } from '../../text/puzzle';
import { printResult, reportGivens, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { print } from '../io/output';
import { reportReading } from '../io/problem-lines';

interface CountOptions extends TimeOptions {
  readonly limit?: number;
}

export function run(files: readonly string[], options: CountOptions): Promise<void> {
  const { limit = DEFAULT_COUNT_LIMIT, timeLimit, json } = options;
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const { solutions: count = null, exact } = isReadable(puzzle)
        ? countRecord(puzzle.position, limit, { timeLimit })
        : {};
      if (count === null) {
        reportReading(file, puzzle);
        if (json) return printResult(file, puzzle, { solutions: null, exact: null });
        return print(isReadable(puzzle) ? '# undecided' : '# unreadable');
      }

      if (!exact && count < limit) {
        reportGivens({ file, puzzle, solutions: { count: null } }, options);
        fail(PROBLEM_FOUND);
      } else reportReading(file, puzzle);
      if (json) printResult(file, puzzle, { solutions: count, exact });
      else print(`${count}${exact ? '' : '+'}`);
    }),
  );
}
