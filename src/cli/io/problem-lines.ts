import { solutionsForDoubts } from '../../language/checking/examine';
import { weighed } from '../../language/checking/problems';
import { toReported } from '../../language/checking/reported';
import type { Problem as Notice } from '../../library/types';
import type { Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { fail, PROBLEM_FOUND } from './exit';
import { coloursOf, PLAIN, printable, printError, type StreamName } from './output';

const COLOURS = { error: 'red', warning: 'yellow', information: 'blue' } as const;

/** Something said about a file. It has no line if it is about all of the file. */
export interface Remark extends Partial<Notice> {
  readonly file: string;
  readonly severity: Notice['severity'];
  readonly message: string;
}

export function isFault({ severity }: Pick<Notice, 'severity'>): boolean {
  return severity !== 'information';
}

export function remarkOf(file: string, problem: Problem): Remark {
  return { file, ...toReported(problem) };
}

export function noticeLine(file: string, notice: Notice, stream: StreamName): string {
  return remarkLine({ file, ...notice }, stream);
}

/**
 * As in `a.sudoku:3:5: error: 1 is repeated in row 3. [duplicate]`. It has no colours unless it is
 * meant for a stream.
 */
export function remarkLine(remark: Remark, stream?: StreamName): string {
  const { severity, code, message } = remark;
  const colours = stream ? coloursOf(stream) : PLAIN;
  const place = colours.bold(printable(placeOf(remark)));
  const label = colours[COLOURS[severity]](`${severity}:`);
  return `${place} ${label} ${printable(message)}${code ? ` ${colours.dim(`[${code}]`)}` : ''}`;
}

export function placeOf({ file, line, column }: Remark): string {
  return line === undefined ? `${file}:` : `${file}:${line}:${column}:`;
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
  reportProblems(file, readingProblems(puzzle));
}

export function readingProblems(puzzle: Puzzle): readonly Problem[] {
  const { problems, notices, position } = puzzle;
  if (problems.length + notices.length === 0) return problems;
  const doubts = weighed(notices, !position.givens.includes(0), solutionsForDoubts(puzzle));
  return [...problems, ...doubts];
}

export function reportProblems(file: string, problems: readonly Problem[]): void {
  for (const problem of problems) {
    const remark = remarkOf(file, problem);
    printError(remarkLine(remark, 'stderr'));
    if (isFault(remark)) fail(PROBLEM_FOUND);
  }
}
