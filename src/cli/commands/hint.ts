import { hintRecord } from '../../library/records';
import type { Hint } from '../../library/types';
import { premisesOf } from '../../logic/hints/premises';
import { findHint } from '../../play/tasks';
import { isReadable } from '../../text/puzzle';
import { candidateRows } from '../candidate-grid';
import { printResult, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { print } from '../io/output';
import { reportReading } from '../io/problem-lines';
import { printSteps } from '../steps';

const UNREADABLE: Hint = { steps: [], reason: 'The puzzle is unreadable.' };

export function run(files: readonly string[], options: TimeOptions): Promise<void> {
  const wish = { toNextDigit: true, limits: { timeLimit: options.timeLimit } };
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const { position } = puzzle;
      reportReading(file, puzzle);
      const found = isReadable(puzzle) ? findHint(position, wish) : undefined;
      const hint = found ? hintRecord(found, position.rules) : UNREADABLE;
      if (hint.steps.length === 0) fail(PROBLEM_FOUND);
      if (options.json) return printResult(file, puzzle, hint);
      printSteps(file, puzzle, hint.steps, `# ${hint.reason}`);
      const premises = found && premisesOf(position, found.steps);
      if (premises)
        ['The candidates before step 1:', ...candidateRows(position, premises)].forEach(print);
    }),
  );
}
