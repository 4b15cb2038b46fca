import { solutionText } from '../../library/solution-text';
import { toLine } from '../../model/digits';
import { forEachSolved, placeholder, printResult, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { print } from '../io/output';

export function run(files: readonly string[], options: TimeOptions): Promise<void> {
  let lastLength: number | undefined;
  let endsInSection = false;
  return forEachSolved(files, options, (solved) => {
    const { file, puzzle, solutions } = solved;
    const solution = solutions?.count ? solutions.solution : undefined;
    if (!solution) fail(PROBLEM_FOUND);
    if (options.json) {
      return printResult(file, puzzle, {
        solutions: solutions?.count ?? null,
        solution: solution ? toLine(solution) : null,
        title: puzzle.title ?? null,
      });
    }
    if (!solution) return print(placeholder(solved));
    // A line of another length would be read as a damaged one, and a section as the next grid's.
    if (endsInSection || (lastLength && lastLength !== solution.length)) print('');
    const text = solutionText(puzzle.position, solution);
    [lastLength, endsInSection] = [solution.length, text.includes('\n')];
    print(text);
  });
}
