import { hintRecord } from '../../library/records';
import type { Step } from '../../library/types';
import type { Hint } from '../../logic/hint';
import { premisesOf } from '../../logic/hints/premises';
import { passagesOf } from '../../logic/step';
import { isReveal } from '../../logic/suppose/contradiction';
import { copyToPlay } from '../../play/games';
import { findHint } from '../../play/tasks';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { candidateRows } from '../candidate-grid';
import { printResult, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { print, printable, printError, printVerbatim } from '../io/output';
import { reportReading } from '../io/problem-lines';
import { printSteps } from '../steps';

interface HintOptions extends TimeOptions {
  readonly step?: boolean;
  readonly reveal?: boolean;
}

/** What the terminal is told: some steps, or else why there is none. */
interface Told {
  readonly steps: readonly Step[];
  readonly none: string;
}

const UNREADABLE: Hint = { pages: [], steps: [], message: 'The puzzle is unreadable.' };

export function run(files: readonly string[], options: HintOptions): Promise<void> {
  const { step, reveal, timeLimit } = options;
  const wish = { toNextDigit: !step, pencilsIn: step, limits: { timeLimit } };
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      const { position } = puzzle;
      reportReading(file, puzzle);
      const hint = isReadable(puzzle) ? findHint(position, wish) : UNREADABLE;
      const record = hintRecord(hint, position.rules);
      if (hint.steps.length === 0) fail(PROBLEM_FOUND);
      if (options.json) return printResult(file, puzzle, record);

      const isRevealing = hint.steps.some(isReveal);
      const told: Told =
        isRevealing && !reveal
          ? { steps: [], none: `# ${hint.pages[0].text} Add --reveal to see it.` }
          : { steps: byLink(hint, record.steps), none: `# ${record.reason}` };
      if (step) return printStepMade(puzzle, hint, told);

      printSteps(file, puzzle, told.steps, told.none);
      const premises = !isRevealing && premisesOf(position, hint.steps);
      if (premises)
        ['The candidates before step 1:', ...candidateRows(position, premises)].forEach(print);
      if (hint.pencilled)
        print('# To pencil in the candidates and go one step at a time, add --step.');
    }),
  );
}

/** Each link of a chain gets a line of its own. */
function byLink({ steps }: Hint, records: readonly Step[]): Step[] {
  return records.map((record, index) => ({
    ...record,
    text: passagesOf(steps[index]).join('\n    '),
  }));
}

let isFirstGame = true;

/** Only games go to standard output, so that it can be the input of the next step. */
function printStepMade(puzzle: Puzzle, { outcome }: Hint, { steps, none }: Told): void {
  // Without a step, a loop that goes on until the exit code is not 0 has to end.
  if (steps.length === 0) {
    fail(PROBLEM_FOUND);
    printError(printable(none));
  }
  for (const { technique, text } of steps) printError(`${technique}: ${text}`);
  if (!isReadable(puzzle)) return;
  if (!isFirstGame) print('');
  isFirstGame = false;
  printVerbatim(copyToPlay(puzzle, steps.length > 0 ? outcome : puzzle.position).text);
}
