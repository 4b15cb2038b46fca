import { Grader } from '../../library/grading/grader';
import { PuzzleSet } from '../../library/grading/puzzle-set';
import type { Grade, Problem } from '../../library/types';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { describeGrade, faultsOf } from '../grade-words';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle, NoPuzzleError, type InputOptions } from '../io/input';
import { coloursOf, print, printable, printError, printJson } from '../io/output';
import {
  isFault,
  noticeOn,
  readingProblems,
  remarkLine,
  remarkOf,
  reportReading,
  type Remark,
} from '../io/problem-lines';
import { CSV_HEADER, csvRow } from '../reports/csv';
import { openReport, type Report, type ReportFormat } from '../reports/report';

export interface GradeOptions extends InputOptions {
  readonly json?: boolean;
  readonly format?: ReportFormat | 'csv';
}

/** What one output holds. */
interface Graded {
  readonly file: string;
  readonly grade: Grade;
  /** About what answers no puzzle. */
  readonly notes: readonly Remark[];
}

export async function run(
  puzzlesFile: string,
  outputs: readonly string[],
  options: GradeOptions,
): Promise<void> {
  const { json, format } = options;
  const report = format && format !== 'csv' ? await openReport(format) : undefined;
  if (format === 'csv') print(CSV_HEADER);
  const set = new PuzzleSet(await readPuzzles(puzzlesFile, options, report));
  const details: string[] = [];
  const tell = (graded: Graded): void => {
    const { file, grade, notes } = graded;
    if (report) return addTo(report, set, graded);
    if (json) printJson({ file, ...grade });
    else print(format ? csvRow(file, grade) : summaryOf(graded));
    if (json || format) for (const note of notes) printError(remarkLine(note, 'stderr'));
    else for (const remark of detailsOf(graded)) details.push(remarkLine(remark, 'stdout'));
  };
  if (set.puzzles.length > 0)
    await forEachFile(outputs, (file) => gradeFile(file, set, tell), report);
  if (details.length > 0) print(`\n${details.join('\n')}`);
  report?.end?.();
}

/** A puzzle that cannot be read, or has a rule that we cannot check, fails the run. */
async function readPuzzles(
  file: string,
  options: InputOptions,
  report: Report | undefined,
): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  const remarks: Remark[] = [];
  const read = (): Promise<void> => forEachPuzzle(file, options, (one) => void puzzles.push(one));
  // In a report, this file has a part only if there is something to say about it.
  await forEachFile([file], read, report && { addRemark: (remark) => remarks.push(remark) });
  for (const puzzle of puzzles) {
    if (!report) reportReading(file, puzzle);
    else for (const one of readingProblems(puzzle)) remarks.push(remarkOf(file, one));
  }
  if (remarks.some(isFault)) fail(PROBLEM_FOUND);
  if (remarks.length > 0) report?.startFile(file);
  for (const remark of remarks) report?.addRemark(remark);
  return puzzles;
}

async function gradeFile(
  file: string,
  set: PuzzleSet,
  tell: (graded: Graded) => void,
): Promise<void> {
  const grader = new Grader(set);
  const notes: Problem[] = [];
  try {
    await forEachPuzzle(file, { isLog: true }, (printed) => grader.add(printed));
  } catch (error) {
    if (!(error instanceof NoPuzzleError)) throw error;
    notes.push(noticeOn(0, 'information', 'no-puzzle', error.problem.message));
  } finally {
    // A file that cannot be opened still gets its row.
    const grade = grader.finish();
    if (grade.solved < grade.total) fail(PROBLEM_FOUND);
    const all = [...notes, ...grader.strays.map(strayNote)];
    tell({ file, grade, notes: all.map((note) => ({ file, ...note })) });
  }
}

function strayNote(grid: Puzzle): Problem {
  const cause = isReadable(grid) ? '' : ` ${grid.problems[0].message}`;
  return noticeOn(grid.line, 'information', 'stray', `This grid answers no puzzle.${cause}`);
}

function summaryOf({ file, grade }: Graded): string {
  const { bold, green, red } = coloursOf('stdout');
  const colour = grade.solved < grade.total ? red : green;
  return `${bold(`${printable(file)}:`)} ${describeGrade(grade, colour)}`;
}

function detailsOf({ file, grade, notes }: Graded): Remark[] {
  return [...new Set(faultsOf(file, grade)), ...notes].filter((remark) => remark !== undefined);
}

function addTo(report: Report, { puzzles }: PuzzleSet, { file, grade, notes }: Graded): void {
  report.addRemark({ file, severity: 'information', message: describeGrade(grade) });
  faultsOf(file, grade).forEach((fault, index) => {
    const remarks = fault ? [fault] : [];
    report.addPuzzle({ number: index + 1, title: puzzles[index].title, remarks });
  });
  for (const note of notes) report.addRemark(note);
}
