import { Grader } from '../../library/grading/grader';
import { PuzzleSet } from '../../library/grading/puzzle-set';
import type { AnswerGrade, Grade, Problem } from '../../library/types';
import { countOf, grouped, listOf } from '../../model/words';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle, NoPuzzleError, type InputOptions } from '../io/input';
import { coloursOf, print, printable, printError, printJson } from '../io/output';
import { fileErrorLine, noticeLine, noticeOn, reportReading } from '../io/problem-lines';

export interface GradeOptions extends InputOptions {
  readonly json?: boolean;
}

/** What one output holds. */
interface Report {
  readonly file: string;
  readonly grade: Grade;
  /** About what answers no puzzle. */
  readonly notes: readonly Problem[];
}

export async function run(
  puzzlesFile: string,
  outputs: readonly string[],
  options: GradeOptions,
): Promise<void> {
  const set = new PuzzleSet(await readPuzzles(puzzlesFile, options));
  if (set.puzzles.length === 0) return;
  const details: string[] = [];
  await forEachFile(outputs, async (file) => {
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
      const report = { file, grade, notes: [...notes, ...grader.strays.map(strayNote)] };
      if (grade.solved < grade.total) fail(PROBLEM_FOUND);
      if (options.json) printRecord(report);
      else {
        print(summaryOf(report));
        for (const line of detailsOf(report)) details.push(line);
      }
    }
  });
  if (details.length > 0) print(`\n${details.join('\n')}`);
}

/** A puzzle that cannot be read, or has a rule that we cannot check, fails the run. */
async function readPuzzles(file: string, options: InputOptions): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  await forEachFile([file], () => forEachPuzzle(file, options, (one) => void puzzles.push(one)));
  for (const puzzle of puzzles) reportReading(file, puzzle);
  return puzzles;
}

function strayNote(grid: Puzzle): Problem {
  const cause = isReadable(grid) ? '' : ` ${grid.problems[0].message}`;
  return noticeOn(grid.line, 'information', 'stray', `This grid answers no puzzle.${cause}`);
}

function count(answers: Grade['answers'], wanted: AnswerGrade['verdict']): number {
  return answers.filter(({ verdict }) => verdict === wanted).length;
}

function printRecord({ file, grade, notes }: Report): void {
  printJson({ file, ...grade });
  for (const one of notes) printError(noticeLine(file, one, 'stderr'));
}

/** As in `a.log: 1 of 3 solved, 1 wrong and 1 missing. 65.4% of the blanks are right.` */
function summaryOf({ file, grade: { answers: grades, cells } }: Report): string {
  const { bold, green, red } = coloursOf('stdout');
  const solved = `${grouped(count(grades, 'solved'))} of ${grouped(grades.length)} solved`;
  const faults = (['unverified', 'wrong', 'missing'] as const)
    .filter((verdict) => count(grades, verdict) > 0)
    .map((verdict) => `${grouped(count(grades, verdict))} ${verdict}`);
  const colour = faults.length > 0 ? red : green;
  // Rounded down, so that a wrong answer never shows as 100%.
  const share =
    faults.length > 0 ? ` ${Math.floor(cells * 1000) / 10}% of the blanks are right.` : '';
  return `${bold(`${printable(file)}:`)} ${colour(`${listOf([solved, ...faults])}.`)}${share}`;
}

/** A wrong answer gets one line, and so does a run of missing ones, as a crash leaves. */
function* detailsOf({ file, grade: { answers: grades }, notes }: Report): Generator<string> {
  const isSilent = (one?: AnswerGrade): boolean =>
    one?.verdict === 'missing' && one.problems.length === 0;
  let firstMissing = 0;
  for (const [index, { verdict, problems }] of grades.entries()) {
    if (verdict === 'wrong') yield noticeLine(file, whyWrong(index + 1, problems), 'stdout');
    if (verdict === 'unverified') yield noticeLine(file, problems[0], 'stdout');
    if (verdict === 'missing' && problems.length > 0)
      yield fileErrorLine(
        file,
        `Puzzle ${index + 1} has no answer. ${problems[0].message}`,
        'stdout',
      );
    if (!isSilent(grades[index])) firstMissing = index + 1;
    else if (!isSilent(grades.at(index + 1))) {
      const run = `Puzzles ${firstMissing + 1} to ${index + 1} have`;
      const subject = firstMissing < index ? run : `Puzzle ${index + 1} has`;
      yield fileErrorLine(file, `${subject} no answer.`, 'stdout');
    }
  }
  for (const one of notes) yield noticeLine(file, one, 'stdout');
}

/** A changed given is the cause of the clashes that come with it, so it is told first. */
function whyWrong(number: number, problems: readonly Problem[]): Problem {
  const first = problems.find(({ code }) => code !== 'duplicate') ?? problems[0];
  const more = problems.length > 1 ? ` It has ${countOf(problems.length - 1, 'more error')}.` : '';
  return { ...first, message: `The answer to puzzle ${number} is wrong: ${first.message}${more}` };
}
