import { examine, type Examination } from '../../language/checking/examine';
import { describeTally, emptyTally } from '../../language/checking/tally';
import { LARGE_COLLECTION } from '../../language/checking/verdict';
import { asAnswerTo, examineAnswer } from '../../library/grading/answer';
import { checkRecord } from '../../library/records';
import { countOf, listOf } from '../../model/words';
import { severityOf, type Problem, type Severity } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { forEachAnswer } from '../against';
import { describeUnmet, makesUnsolvable, type Expectation } from '../expect';
import type { TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle, NoPuzzleError } from '../io/input';
import { coloursOf, print, printError, printJson } from '../io/output';
import { noticeLine, problemLine } from '../io/problem-lines';

interface CheckOptions extends TimeOptions {
  readonly against?: string;
  readonly expect?: readonly Expectation[];
}

export async function run(files: readonly string[], options: CheckOptions): Promise<void> {
  const checking = new CheckRun(options);
  await forEachFile(files, (file) => checking.checkFile(file));
  if (!options.json) checking.printSummary();
}

class CheckRun {
  private checked = 0;
  private readonly tally = emptyTally();

  private readonly counts: Record<Severity, number> = { error: 0, warning: 0, information: 0 };

  constructor(private readonly options: CheckOptions) {}

  async checkFile(file: string): Promise<void> {
    const { against, timeLimit } = this.options;
    const limits = { timeLimit };
    const work = (grid: Puzzle, puzzle?: Puzzle): void => {
      const inBulk = ++this.checked > LARGE_COLLECTION;
      if (!puzzle) return this.checkPuzzle(file, grid, examine(grid, limits, inBulk));
      this.checkPuzzle(file, asAnswerTo(puzzle, grid), examineAnswer(puzzle, grid, limits));
    };
    try {
      if (against === undefined) return await forEachPuzzle(file, this.options, work);
      const mismatch = await forEachAnswer(file, against, this.options, work);
      if (mismatch) this.reportOfFile(file, mismatch);
    } catch (error) {
      if (!(error instanceof NoPuzzleError)) throw error;
      this.reportOfFile(file, error.problem);
    }
  }

  printSummary(): void {
    const { error, warning, information } = this.counts;
    const found = Object.entries({ error, warning, note: information })
      .filter(([, count]) => count > 0)
      .map(([name, count]) => countOf(count, name));
    // Nothing could be opened, and that has been said.
    if (found.length === 0 && Object.values(this.tally).every((count) => count === 0)) return;
    const { green, red } = coloursOf('stdout');
    const outcome = found.length > 0 ? `${listOf(found)}.` : 'No problems.';
    print(`${describeTally(this.tally)}. ${process.exitCode ? red(outcome) : green(outcome)}`);
  }

  private checkPuzzle(file: string, puzzle: Puzzle, examination: Examination): void {
    const { expect = [], json } = this.options;
    const { verdict } = examination;
    this.tally[verdict]++;
    if (json) printJson({ file, ...checkRecord(puzzle.line, examination, puzzle) });
    for (const problem of examination.problems) {
      this.report(file, problem);
      const isExpected = expect.includes('unsolvable') && makesUnsolvable(puzzle, problem);
      if (severityOf(problem) !== 'information' && !isExpected) fail(PROBLEM_FOUND);
    }
    for (const expectation of expect) {
      const unmet = describeUnmet(expectation, puzzle, examination);
      if (unmet) this.reportUnmet(file, puzzle, unmet);
    }
  }

  private reportOfFile(file: string, problem: Problem): void {
    const examination = { verdict: 'unreadable', problems: [problem] } as const;
    if (this.options.json) printJson({ file, ...checkRecord(problem.span.line, examination) });
    this.report(file, problem);
    fail(PROBLEM_FOUND);
  }

  private report(file: string, problem: Problem): void {
    this.counts[severityOf(problem)]++;
    if (!this.options.json) print(problemLine(file, problem, 'stdout'));
  }

  private reportUnmet(file: string, { givensText }: Puzzle, message: string): void {
    const [{ line, start }] = givensText.rows;
    const place = { line: line + 1, column: start + 1 };
    const notice = { ...place, severity: 'error', code: 'expect', message } as const;
    if (this.options.json) printError(noticeLine(file, notice, 'stderr'));
    else print(noticeLine(file, notice, 'stdout'));
    this.counts.error++;
    fail(PROBLEM_FOUND);
  }
}
