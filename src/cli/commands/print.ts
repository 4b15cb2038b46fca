import { drawBooklet, type BookletOptions, type PrintedPuzzle } from '../../drawing/booklet';
import { toPrinted } from '../../setting/printing';
import { isReadable } from '../../text/puzzle';
import { forEachSolved, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { printText } from '../io/output';

interface PrintOptions extends TimeOptions, Pick<BookletOptions, 'perPage'> {
  readonly answers?: boolean;
}

export async function run(files: readonly string[], options: PrintOptions): Promise<void> {
  const printed: PrintedPuzzle[] = [];
  await forEachSolved(files, options, ({ puzzle, solutions }) => {
    const solution = solutions?.count === 1 ? solutions.solution : undefined;
    if (!solution) fail(PROBLEM_FOUND);
    if (isReadable(puzzle)) printed.push(toPrinted(puzzle, solution, !!options.answers));
  });
  if (printed.length > 0) printText(drawBooklet(printed, { perPage: options.perPage }));
}
