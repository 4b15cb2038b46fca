import { ratingRecord } from '../../library/records';
import { LEVELS, ratingFigure, type Level, type Rating } from '../../logic/scale';
import { toLine } from '../../model/digits';
import { isClassic } from '../../model/rules';
import { grouped } from '../../model/words';
import { forEachAssessed } from '../assessing/files';
import {
  placeholder,
  printResult,
  reportGivens,
  type TimeOptions,
  type SolvedGivens,
} from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { coloursOf, print, printable } from '../io/output';

const LEVEL_WIDTH = Math.max(...LEVELS.map((level) => level.length));
const LONGEST_BAR = 40;
const COLOURS = { easy: 'green', medium: 'cyan', hard: 'yellow', diabolical: 'red' } as const;

export async function run(files: readonly string[], options: TimeOptions): Promise<void> {
  const { json, timeLimit } = options;
  const counts: Record<Level, number> = { easy: 0, medium: 0, hard: 0, diabolical: 0 };
  await forEachAssessed(files, options, { depth: 'rating', timeLimit }, (file, puzzle) => {
    return ({ solutions, rating }) => {
      const solved = { file, puzzle, solutions };
      reportGivens(solved, options);
      if (rating) counts[rating.level]++;
      else fail(PROBLEM_FOUND);
      if (!json) return print(rating ? ratingLine(solved, rating) : placeholder(solved));
      const more = { techniques: rating?.techniques ?? null, title: puzzle.title ?? null };
      printResult(file, puzzle, { ...ratingRecord(rating), ...more });
    };
  });
  const total = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  if (!json && total > 1 && process.stdout.isTTY) printHistogram(counts);
}

/** Only a classic puzzle is whole on one line. Any other is named by its place. */
function ratingLine({ file, puzzle: { position, line } }: SolvedGivens, rating: Rating): string {
  const name = isClassic(position.rules) ? toLine(position.givens) : `${file}:${line + 1}`;
  const level = coloursOf('stdout')[COLOURS[rating.level]](rating.level);
  return `${ratingFigure(rating).padEnd(4)} ${printable(name)} ${level}, ${rating.technique}`;
}

function printHistogram(counts: Record<Level, number>): void {
  const most = Math.max(...Object.values(counts));
  print('');
  for (const level of LEVELS) {
    const count = grouped(counts[level]).padStart(grouped(most).length);
    const bar = '█'.repeat(Math.ceil((LONGEST_BAR * counts[level]) / most));
    print(`${level.padEnd(LEVEL_WIDTH)} ${count} ${coloursOf('stdout')[COLOURS[level]](bar)}`);
  }
}
