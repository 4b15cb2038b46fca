import type { Refusal } from '../../language/service';
import { copyInLayout, formatDocument } from '../../language/tasks';
import type { Problem } from '../../library/types';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { applyEdits, linesOf } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import { legible } from '../io/encoding';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, NoPuzzleError } from '../io/input';
import { print, printable, printBytes, printError } from '../io/output';
import { noticeLine, problemLine } from '../io/problem-lines';
import { readWholeFile, replaceFile } from '../io/whole-file';

interface FormatOptions {
  readonly layout?: Layout;
  readonly write?: boolean;
  readonly check?: boolean;
}

export function run(files: readonly string[], options: FormatOptions): Promise<void> {
  return forEachFile(files, async (file) => {
    const { text, toBytes } = await readWholeFile(file);
    const formatted = formatText(file, text, options);
    if (options.write) {
      if (formatted !== text) await replaceFile(file, toBytes(formatted));
    } else if (options.check) {
      if (formatted !== text) reportUnformatted(file, text, formatted);
    } else if (files.length === 1 && !process.stdout.isTTY) {
      // Redirected, it is the very file that --write would leave.
      await printBytes(toBytes(formatted));
    } else printAsText(formatted);
  });
}

/** The new text. Each puzzle that has to stay as it is gets its reason on standard error. */
function formatText(file: string, text: string, { layout, write, check }: FormatOptions): string {
  const puzzles = readText(text);
  if (puzzles.length === 0) throw new NoPuzzleError();
  // Another program's format is never rewritten, but a copy of its puzzles can be printed.
  if (layout && !write && !check && puzzles.every(({ form }) => form === 'foreign')) {
    const copy = copyInLayout(puzzles, layout);
    reportLeftAlone(file, puzzles, copy.refusals);
    return copy.text;
  }
  const { edits, refusals } = formatDocument(linesOf(text), puzzles, layout);
  reportLeftAlone(file, puzzles, refusals);
  return applyEdits(text, edits);
}

function reportLeftAlone(
  file: string,
  puzzles: readonly Puzzle[],
  refusals: readonly Refusal[],
): void {
  const reasons = new Map(refusals.map(({ line, reason }) => [line, reason]));
  for (const puzzle of puzzles) {
    const message = isReadable(puzzle) ? reasons.get(puzzle.line) : undefined;
    for (const problem of puzzle.problems) printError(problemLine(file, problem, 'stderr'));
    if (message) printError(noticeLine(file, notice(puzzle.line, message), 'stderr'));
    if (message || !isReadable(puzzle)) fail(PROBLEM_FOUND);
  }
}

function reportUnformatted(file: string, text: string, formatted: string): void {
  const [before, after] = [linesOf(text), linesOf(formatted)];
  let line = 0;
  while (line < before.count - 1 && before.at(line) === after.at(line)) line++;
  print(noticeLine(file, notice(line, 'The file is not formatted, from this line on.'), 'stdout'));
  fail(PROBLEM_FOUND);
}

function notice(line: number, message: string): Problem {
  return { line: line + 1, column: 1, severity: 'error', code: 'format', message };
}

function printAsText(text: string): void {
  const lines = linesOf(legible(text));
  const count = lines.at(lines.count - 1) === '' ? lines.count - 1 : lines.count;
  for (let line = 0; line < count; line++) {
    print(lines.at(line).split('\t').map(printable).join('\t'));
  }
}
