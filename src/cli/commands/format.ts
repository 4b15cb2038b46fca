import { copyText, formatText } from '../../language/tasks';
import { isReadable } from '../../text/puzzle';
import { eachPuzzle } from '../../text/reader';
import { applyEdits, linesOf } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { FilePrinter } from '../io/file-printer';
import { forEachFile, NoPuzzleError } from '../io/input';
import { print, printError } from '../io/output';
import { noticeLine, noticeOn, reportProblems } from '../io/problem-lines';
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
    const formatted = newTextOf(file, text, options);
    if (options.write) {
      if (formatted !== text) await replaceFile(whole, formatted);
    } else if (options.check) {
      if (formatted !== text) reportUnformatted(file, text, formatted);
    } else await printer.print(whole, formatted);
  });
}

/** The new text. Each puzzle that has to stay as it is gets its reason on standard error. */
function newTextOf(file: string, text: string, { layout, write, check }: FormatOptions): string {
  const isCopy = layout && !write && !check && isAllForeign(text);
  const result = isCopy ? copyText(text, layout) : formatText(text, layout);
  const reasons = new Map(result.refusals.map(({ line, reason }) => [line, reason]));
  let count = 0;
  for (const puzzle of eachPuzzle(text)) {
    count++;
    const message = isReadable(puzzle) ? reasons.get(puzzle.line) : undefined;
    reportProblems(file, puzzle.problems);
    if (!message) continue;
    printError(noticeLine(file, noticeOn(puzzle.line, 'error', 'format', message), 'stderr'));
    fail(PROBLEM_FOUND);
  }
  if (count === 0) throw new NoPuzzleError();
  return 'text' in result ? result.text : applyEdits(text, result.edits);
}

/** Another program's format is never rewritten, but a copy of its puzzles can be printed. */
function isAllForeign(text: string): boolean {
  for (const { form } of eachPuzzle(text)) if (form !== 'foreign') return false;
  return true;
}

function reportUnformatted(file: string, text: string, formatted: string): void {
  const [before, after] = [linesOf(text), linesOf(formatted)];
  let line = 0;
  while (line < before.count - 1 && before.at(line) === after.at(line)) line++;
  const message = 'The file is not formatted, from this line on.';
  print(noticeLine(file, noticeOn(line, 'error', 'format', message), 'stdout'));
  fail(PROBLEM_FOUND);
}
