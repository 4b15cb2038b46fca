import { solutionText } from '../../library/solution-text';
import { toLine } from '../../model/digits';
import { forEachSolved, placeholder, printResult, type SearchOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { print } from '../io/output';

export function run(files: readonly string[], options: SearchOptions): Promise<void> {
  return forEachSolved(files, options, (solved) => {
    const { file, puzzle, solutions } = solved;
    const solution = solutions?.count ? solutions.solution : undefined;
    if (!solution) fail(PROBLEM_FOUND);
    if (!options.json) {
      return print(solution ? solutionText(puzzle.position, solution) : placeholder(solved));
    }
    printResult(file, puzzle, {
      solutions: solutions?.count ?? null,
      solution: solution ? toLine(solution) : null,
      title: puzzle.title ?? null,
    });
  });
}
