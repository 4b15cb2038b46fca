import { drawBooklet, type BookletOptions, type PrintedPuzzle } from '../../drawing/booklet';
import { levelOfPuzzle } from '../../logic/rating';
import { startOf } from '../../model/position';
import { isReadable } from '../../text/puzzle';
import { forEachSolved, type SearchOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { printText } from '../io/output';

interface PrintOptions extends SearchOptions, Pick<BookletOptions, 'perPage'> {
  readonly answers?: boolean;
}

export async function run(files: readonly string[], options: PrintOptions): Promise<void> {
  const printed: PrintedPuzzle[] = [];
  await forEachSolved(files, options, ({ puzzle, solutions }) => {
    const { position, title } = puzzle;
    const solution = solutions?.count === 1 ? solutions.solution : undefined;
    if (!solution) fail(PROBLEM_FOUND);
    if (!isReadable(puzzle)) return;
    const level = solution && position.givens.includes(0) ? levelOfPuzzle(position) : undefined;
    const start = startOf(position.givens, position.rules, position.symbols);
    printed.push({
      position: start,
      title,
      level,
      solution: options.answers ? solution : undefined,
    });
  });
  if (printed.length > 0) printText(drawBooklet(printed, { perPage: options.perPage }));
}
