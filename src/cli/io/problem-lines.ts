import { toReported, type ReportedProblem } from '../../language/checking/examine';
import type { Problem } from '../../text/problem';
import { coloursOf, printable, type StreamName } from './output';

const COLOURS = { error: 'red', warning: 'yellow', information: 'blue' } as const;

/** A problem, or a message of the command line's own that has a place in a file. */
export type Notice = Omit<ReportedProblem, 'code'> & { readonly code: string };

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

export function fileErrorLine(file: string, message: string): string {
  const { bold, red } = coloursOf('stderr');
  return `${bold(`${printable(file)}:`)} ${red('error:')} ${printable(message)}`;
}
