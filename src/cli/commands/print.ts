import type { PrintedPuzzle } from '../../drawing/booklet';
import { pageOf, type PageOptions } from '../../drawing/page';
import { drawByLevel, toPrinted } from '../../setting/printing';
import { isReadable } from '../../text/puzzle';
import { forEachSolved, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { printText } from '../io/output';

interface PrintOptions extends TimeOptions, PageOptions {
  readonly perPage?: number;
  readonly answers?: boolean;
}

export async function run(files: readonly string[], options: PrintOptions): Promise<void> {
  const page = pageOf(options);
  const printed: PrintedPuzzle[] = [];
  await forEachSolved(files, options, ({ puzzle, solutions }) => {
    const solution = solutions?.count === 1 ? solutions.solution : undefined;
    if (!solution) fail(PROBLEM_FOUND);
    if (isReadable(puzzle)) printed.push(toPrinted(puzzle, solution, !!options.answers));
  });
  if (printed.length > 0) printText(drawByLevel(printed, page, options.perPage));
}
