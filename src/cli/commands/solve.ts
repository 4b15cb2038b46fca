import { toLine } from '../../model/digits';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachSolved, placeholder } from '../givens';
import { print, printJson } from '../io/output';

export function run(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  return forEachSolved(files, (solved) => {
    const { place, solutions } = solved;
    const solution = solutions?.count ? toLine(solutions.solution) : null;
    if (solution === null) fail(PROBLEM_FOUND);
    if (json) printJson({ ...place, solutions: solutions?.count ?? null, solution });
    else print(solution ?? placeholder(solved));
  });
}
