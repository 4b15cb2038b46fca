import { isReadable, type Puzzle, withDoubts } from '../../text/puzzle';
import { linkOf } from '../../text/write/link';
import { requireColours } from '../../text/write/position';
import { UnwritableError } from '../../text/write/unwritable';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle, type InputOptions } from '../io/input';
import { print, printError } from '../io/output';
import { noticeLine, noticeOn, reportReading } from '../io/problem-lines';

export function run(files: readonly string[], options: InputOptions): Promise<void> {
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => {
      reportReading(file, puzzle);
      print(isReadable(puzzle) ? linkLine(file, puzzle) : '# unreadable');
    }),
  );
}

function linkLine(file: string, puzzle: Puzzle): string {
  try {
    requireColours(puzzle);
    return linkOf(withDoubts(puzzle), puzzle);
  } catch (error) {
    if (!(error instanceof UnwritableError)) throw error;
    printError(noticeLine(file, noticeOn(puzzle.line, 'error', 'link', error.message), 'stderr'));
    fail(PROBLEM_FOUND);
    return '# no link';
  }
}
