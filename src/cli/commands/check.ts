import { examine, type Examination } from '../../language/checking/examine';
import { describeTally, emptyTally } from '../../language/checking/tally';
import { LARGE_COLLECTION } from '../../language/checking/verdict';
import { asAnswerTo, examineAnswer } from '../../library/grading/answer';
import { checkRecord, doubtsOfNeighbours } from '../../library/records';
import { countOf, listOf } from '../../model/words';
import type { Problem, Severity } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { forEachAnswer } from '../against';
import { describeUnmet, makesUnsolvable, type Expectation } from '../expect';
import type { TimeOptions } from '../givens';
import { CANNOT_RUN, fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle, NoPuzzleError } from '../io/input';
import { coloursOf, print, printError, printJson } from '../io/output';
import { isFault, remarkLine, remarkOf, type Remark } from '../io/problem-lines';
import { openReport, type Report, type ReportFormat } from '../reports/report';

interface CheckOptions extends TimeOptions {
  readonly against?: string;
  readonly expect?: readonly Expectation[];
  readonly format?: ReportFormat;
}

export async function run(files: readonly string[], options: CheckOptions): Promise<void> {
  const report = options.format && (await openReport(options.format));
  const checking = new CheckRun(options, report);
  await forEachFile(files, (file) => checking.checkFile(file), report);
  report?.end?.();
  if (!options.json) checking.printSummary();
}

class CheckRun {
  private checked = 0;
  private checkedInFile = 0;
  private readonly tally = emptyTally();

  private readonly counts: Record<Severity, number> = { error: 0, warning: 0, information: 0 };

  constructor(
    private readonly options: CheckOptions,
    private readonly report?: Report,
  ) {}

  async checkFile(file: string): Promise<void> {
    const { against, timeLimit } = this.options;
    const limits = { timeLimit };
    this.checkedInFile = 0;
    const work = (grid: Puzzle, puzzle?: Puzzle): void => {
      const inBulk = ++this.checked > LARGE_COLLECTION;
      if (!puzzle) return this.checkPuzzle(file, grid, examine(grid, limits, inBulk));
      this.checkPuzzle(file, asAnswerTo(puzzle, grid), examineAnswer(puzzle, grid, limits));
    };
    try {
      if (against === undefined) return await forEachPuzzle(file, this.options, work);
      const mismatch = await forEachAnswer(file, against, this.options, work);
      if (mismatch) this.tellOfFile(file, mismatch);
    } catch (error) {
      if (!(error instanceof NoPuzzleError)) throw error;
      this.tellOfFile(file, error.problem);
    }
  }

  printSummary(): void {
    const { error, warning, information } = this.counts;
    const found = Object.entries({ error, warning, note: information })
      .filter(([, count]) => count > 0)
      .map(([name, count]) => countOf(count, name));
    // Nothing could be opened, and that has been said.
    if (found.length === 0 && Object.values(this.tally).every((count) => count === 0)) return;

    // Standard output is the report's alone.
    const { green, red } = coloursOf(this.report ? 'stderr' : 'stdout');
    const printLine = this.report ? printError : print;
    const clean = process.exitCode === CANNOT_RUN ? 'Not every file was checked.' : 'No problems.';
    const outcome = found.length > 0 ? `${listOf(found)}.` : clean;
    printLine(`${describeTally(this.tally)}. ${process.exitCode ? red(outcome) : green(outcome)}`);
  }

  private checkPuzzle(file: string, puzzle: Puzzle, examination: Examination): void {
    const { expect = [], json } = this.options;
    const remarks: Remark[] = [];
    this.tally[examination.verdict]++;
    if (json) printJson({ file, ...checkRecord(puzzle.line, examination, puzzle) });
    for (const problem of examination.problems) {
      const remark = this.tell(file, problem);
      const isExpected = expect.includes('unsolvable') && makesUnsolvable(puzzle, problem);
      if (isFault(remark) && !isExpected) fail(PROBLEM_FOUND);
      remarks.push(isExpected ? { ...remark, severity: 'information' } : remark);
    }
    for (const expectation of expect) {
      const unmet = describeUnmet(expectation, puzzle, examination);
      if (unmet) remarks.push(this.tellUnmet(file, puzzle, unmet));
    }
    if (!this.report) return;
    for (const doubt of doubtsOfNeighbours(puzzle, examination))
      remarks.push(remarkOf(file, doubt));
    this.report.addPuzzle({ number: ++this.checkedInFile, title: puzzle.title, remarks });
  }

  private tellOfFile(file: string, problem: Problem): void {
    const examination = { verdict: 'unreadable', problems: [problem] } as const;
    if (this.options.json) printJson({ file, ...checkRecord(problem.span.line, examination) });
    const remark = this.tell(file, problem);
    this.report?.addRemark(remark);
    fail(PROBLEM_FOUND);
  }

  private tell(file: string, problem: Problem): Remark {
    const remark = remarkOf(file, problem);
    this.counts[remark.severity]++;
    if (!this.options.json && !this.report) print(remarkLine(remark, 'stdout'));
    return remark;
  }

  private tellUnmet(file: string, { givensText }: Puzzle, message: string): Remark {
    const [{ line, start }] = givensText.rows;
    const place = { file, line: line + 1, column: start + 1 };
    const remark = { ...place, severity: 'error', code: 'expect', message } as const;
    if (this.options.json) printError(remarkLine(remark, 'stderr'));
    else if (!this.report) print(remarkLine(remark, 'stdout'));
    this.counts.error++;
    fail(PROBLEM_FOUND);
    return remark;
  }
}
