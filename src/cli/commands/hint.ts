import { hintRecord } from '../../library/records';
import type { Hint } from '../../library/types';
import { findHint } from '../../play/tasks';
import { isReadable } from '../../text/puzzle';
import { printResult, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { reportReading } from '../io/problem-lines';
import { printSteps } from '../steps';

const UNREADABLE: Hint = { steps: [], reason: 'The puzzle is unreadable.' };

export function run(files: readonly string[], options: TimeOptions): Promise<void> {
  const wish = { toNextDigit: true, limits: { timeLimit: options.timeLimit } };
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const { position } = puzzle;
      reportReading(file, puzzle);
      const hint = isReadable(puzzle)
        ? hintRecord(findHint(position, wish), position.rules)
        : UNREADABLE;
      if (hint.steps.length === 0) fail(PROBLEM_FOUND);
      if (options.json) printResult(file, puzzle, hint);
      else printSteps(file, puzzle, hint.steps, `# ${hint.reason}`);
    }),
  );
}
