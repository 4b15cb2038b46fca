import type { Step } from '../library/types';
import type { Puzzle } from '../text/puzzle';
import { nameOf } from './givens';
import { coloursOf, print, printable } from './io/output';

let isFirst = true;

/** Prints a puzzle's name, set apart from the result before it. */
export function printHeading(file: string, puzzle: Puzzle): void {
  if (!isFirst) print('');
  isFirst = false;
  print(coloursOf('stdout').bold(printable(nameOf(file, puzzle))));
}

/** Prints a puzzle's name and its numbered steps, or what stands in for them if there is none. */
export function printSteps(
  file: string,
  puzzle: Puzzle,
  steps: readonly Step[],
  none: string,
): void {
  const { cyan, dim } = coloursOf('stdout');
  printHeading(file, puzzle);
  if (steps.length === 0) print(printable(none));
  steps.forEach(({ technique, rating, text }, index) => {
    const number = String(index + 1).padStart(String(steps.length).length);
    const figure = rating === null ? '' : ` ${dim(`(${rating.toFixed(1)})`)}`;
    print(`${number}. ${cyan(technique)}${figure}: ${text}`);
  });
}
