import { rate as rateGivens } from '../../logic/rating';
import { LEVELS, ratingFigure, type Level } from '../../logic/scale';
import { toLine } from '../../model/digits';
import { grouped } from '../../model/words';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachSolved, placeholder } from '../givens';
import { coloursOf, print, printJson } from '../io/output';

const LEVEL_WIDTH = Math.max(...LEVELS.map((level) => level.length));
const LONGEST_BAR = 40;
const COLOURS = { easy: 'green', medium: 'cyan', hard: 'yellow', diabolical: 'red' } as const;
const UNRATED = { rating: null, exact: null, level: null, technique: null };

export async function run(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const counts: Record<Level, number> = { easy: 0, medium: 0, hard: 0, diabolical: 0 };
  await forEachSolved(files, (solved) => {
    const { givens } = solved.puzzle.position;
    const rating = solved.solutions?.count === 1 ? rateGivens(givens) : undefined;
    if (rating) counts[rating.level]++;
    else fail(PROBLEM_FOUND);
    if (json) return printJson({ ...solved.place, ...(rating ?? UNRATED) });
    if (!rating) return print(placeholder(solved));
    const level = coloursOf('stdout')[COLOURS[rating.level]](rating.level);
    print(`${ratingFigure(rating).padEnd(4)} ${toLine(givens)} ${level}, ${rating.technique}`);
  });
  const total = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  if (!json && total > 1 && process.stdout.isTTY) printHistogram(counts);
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
