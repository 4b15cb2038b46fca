import { toReported } from '../../language/service';
import type { Problem as Notice } from '../../library/types';
import type { Problem } from '../../text/problem';
import { coloursOf, printable, type StreamName } from './output';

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
