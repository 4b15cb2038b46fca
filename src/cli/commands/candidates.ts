import type { Puzzle } from '../../text/puzzle';
import { isDecided, trueCandidates } from '../../logic/givens/true-candidates';
import { digitsIn } from '../../model/bits';
import { hasUncheckedRules } from '../../model/rules';
import { isReadable } from '../../text/puzzle';
import { candidateRows } from '../candidate-grid';
import { placeholder, printResult, reportGivens, solveGivens, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachFile, forEachPuzzle } from '../io/input';
import { print, printError } from '../io/output';
import { noticeLine, noticeOn, reportReading } from '../io/problem-lines';
import { printHeading } from '../steps';

const OUT_OF_TIME = 'The time ran out before all candidates were decided.';

export function run(files: readonly string[], options: TimeOptions): Promise<void> {
  return forEachFile(files, (file) =>
    forEachPuzzle(file, options, (puzzle) => printCandidates(file, puzzle, options)),
  );
}

function printCandidates(file: string, puzzle: Puzzle, options: TimeOptions): void {
  const { position, line } = puzzle;
  const { rules, givens } = position;
  // Under rules that cannot be checked, only a single solution means anything.
  const doubted =
    (!isReadable(puzzle) || hasUncheckedRules(rules)) && solveGivens(file, puzzle, options);
  if (doubted && doubted.solutions?.count !== 1) {
    reportGivens(doubted, options);
    if (options.json)
      return printResult(file, puzzle, { candidates: null, undecided: null, exact: null });
    printHeading(file, puzzle);
    return print(placeholder(doubted));
  }

  const result = trueCandidates(rules, givens, options.timeLimit);
  const { found, undecided } = result;
  const exact = isDecided(result);
  const unsolvable =
    exact && found[0] === 0 && ({ file, puzzle, solutions: { count: 0 } } as const);
  if (unsolvable) reportGivens(unsolvable, options);
  else reportReading(file, puzzle);
  if (!exact) {
    printError(noticeLine(file, noticeOn(line, 'warning', 'undecided', OUT_OF_TIME), 'stderr'));
    fail(PROBLEM_FOUND);
  }
  if (options.json) {
    const record = { candidates: found.map(digitsIn), undecided: undecided.map(digitsIn), exact };
    return printResult(file, puzzle, record);
  }
  printHeading(file, puzzle);
  if (unsolvable) return print(placeholder(unsolvable));
  candidateRows(position, found, undecided).forEach(print);
  if (!exact) print('# The digits in brackets are undecided.');
}
