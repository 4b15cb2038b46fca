import type { Refusal } from '../../language/service';
import { copyInLayout, formatDocument } from '../../language/tasks';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { applyEdits, linesOf } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { FilePrinter } from '../io/file-printer';
import { forEachFile, NoPuzzleError } from '../io/input';
import { print, printError } from '../io/output';
import { noticeLine, noticeOn, problemLine } from '../io/problem-lines';
import { readWholeFile, replaceFile } from '../io/whole-file';

interface FormatOptions {
  readonly layout?: Layout;
  readonly write?: boolean;
  readonly check?: boolean;
}

export function run(files: readonly string[], options: FormatOptions): Promise<void> {
  const printer = new FilePrinter(files.length === 1);
  return forEachFile(files, async (file) => {
    const whole = await readWholeFile(file);
    const { text } = whole;
    const formatted = formatText(file, text, options);
    if (options.write) {
      if (formatted !== text) await replaceFile(whole, formatted);
    } else if (options.check) {
      if (formatted !== text) reportUnformatted(file, text, formatted);
    } else await printer.print(whole, formatted);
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
    if (message)
      printError(noticeLine(file, noticeOn(puzzle.line, 'error', 'format', message), 'stderr'));
    if (message || !isReadable(puzzle)) fail(PROBLEM_FOUND);
  }
}

function reportUnformatted(file: string, text: string, formatted: string): void {
  const [before, after] = [linesOf(text), linesOf(formatted)];
  let line = 0;
  while (line < before.count - 1 && before.at(line) === after.at(line)) line++;
  const message = 'The file is not formatted, from this line on.';
  print(noticeLine(file, noticeOn(line, 'error', 'format', message), 'stdout'));
  fail(PROBLEM_FOUND);
}
