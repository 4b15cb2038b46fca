import { stepRecord } from '../../library/records';
import { partialPath } from '../../logic/partial-path';
import { solutionPath } from '../../logic/path';
import { forEachSolved, placeholder, printResult, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { print, printable, printError } from '../io/output';
import { noticeLine, noticeOn } from '../io/problem-lines';
import { printSteps } from '../steps';

const FROM_GIVENS = 'The steps start from the givens. "sudoku hint" goes on from the entries.';

export function run(files: readonly string[], options: TimeOptions): Promise<void> {
  return forEachSolved(files, options, (solved) => {
    const { file, puzzle, solutions } = solved;
    const { position, line } = puzzle;
    const isUnique = solutions?.count === 1;
    if (!isUnique) fail(PROBLEM_FOUND);
    const partial = solutions?.count === 2 ? partialPath(position, options.timeLimit) : undefined;
    const path = isUnique ? solutionPath(position, solutions) : (partial?.steps ?? []);
    const steps = path.map((step) => stepRecord(step, position.rules));
    if (options.json) return printResult(file, puzzle, { steps, reason: partial?.reason });
    if (steps.length > 0 && position.grid.some((digit, cell) => digit !== position.givens[cell])) {
      printError(noticeLine(file, noticeOn(line, 'information', 'explain', FROM_GIVENS), 'stderr'));
    }
    printSteps(file, puzzle, steps, placeholder(solved));
    if (partial) print(printable(`# ${partial.reason}`));
  });
}
