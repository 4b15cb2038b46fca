import { solutionsForDoubts } from '../../language/checking/examine';
import { weighed } from '../../language/checking/problems';
import { toReported } from '../../language/checking/reported';
import type { Problem as Notice } from '../../library/types';
import { severityOf, type Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { fail, PROBLEM_FOUND } from './exit';
import { coloursOf, printable, printError, type StreamName } from './output';

const COLOURS = { error: 'red', warning: 'yellow', information: 'blue' } as const;

/** As in `a.sudoku:3:5: error: 1 is repeated in row 3. [duplicate]`. */
export function problemLine(file: string, problem: Problem, stream: StreamName): string {
  return noticeLine(file, toReported(problem), stream);
}

export function noticeLine(file: string, notice: Notice, stream: StreamName): string {
  const { line, column, severity, code, message } = notice;
  const colours = coloursOf(stream);
  const place = colours.bold(`${printable(file)}:${line}:${column}:`);
  const label = colours[COLOURS[severity]](`${severity}:`);
  return `${place} ${label} ${printable(message)} ${colours.dim(`[${code}]`)}`;
}

export function fileErrorLine(file: string, message: string, stream: StreamName): string {
  const { bold, red } = coloursOf(stream);
  return `${bold(`${printable(file)}:`)} ${red('error:')} ${printable(message)}`;
}

/** A message of the command line's own, about a line that counts from 0. */
export function noticeOn(
  line: number,
  severity: Notice['severity'],
  code: string,
  message: string,
): Notice {
  return { line: line + 1, column: 1, severity, code, message };
}

/** Tells standard error what could not be read or checked. An error or a warning fails the run. */
export function reportReading(file: string, puzzle: Puzzle): void {
  const { problems, notices, position } = puzzle;
  if (problems.length + notices.length === 0) return;
  const doubts = weighed(notices, !position.givens.includes(0), solutionsForDoubts(puzzle));
  reportProblems(file, [...problems, ...doubts]);
}

export function reportProblems(file: string, problems: readonly Problem[]): void {
  for (const problem of problems) {
    printError(problemLine(file, problem, 'stderr'));
    if (severityOf(problem) !== 'information') fail(PROBLEM_FOUND);
  }
}
