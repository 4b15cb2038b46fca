import { minimize } from '../../logic/givens/redundant';
import { minimizeAll } from '../../logic/givens/redundant-rules';
import type { Symmetry } from '../../logic/givens/symmetry';
import { type PuzzleClues, foreignClues, writeClues } from '../../setting/write-clues';
import type { Puzzle } from '../../text/puzzle';
import { eachPuzzle } from '../../text/reader';
import { applyEdits, asOneEdit, type Lines, linesOf, type TextEdit } from '../../text/write/edits';
import { UnwritableError } from '../../text/write/unwritable';
import { reportGivens, solveGivens, type TimeOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { FilePrinter } from '../io/file-printer';
import { forEachFile, NoPuzzleError, readOptions } from '../io/input';
import { flush, isFlushDue, printError } from '../io/output';
import { noticeLine, noticeOn } from '../io/problem-lines';
import { progress } from '../io/progress';
import { readWholeFile } from '../io/whole-file';

interface MinimizeOptions extends TimeOptions {
  readonly symmetry?: Symmetry;
  readonly all?: boolean;
}

export function run(files: readonly string[], options: MinimizeOptions): Promise<void> {
  const printer = new FilePrinter(files.length === 1);
  return forEachFile(files, async (file) => {
    const whole = await readWholeFile(file);
    const lines = linesOf(whole.text);
    const edits: TextEdit[] = [];
    let count = 0;
    for (const puzzle of eachPuzzle(whole.text, readOptions(options))) {
      count++;
      const own = editsFor(file, lines, puzzle, options);
      if (!own) fail(PROBLEM_FOUND);
      // An edit for each clue of a large collection would not fit in memory.
      else if (own.length > 0) edits.push(asOneEdit(lines, own));
      progress.advance(puzzle.line / lines.count);
      if (isFlushDue()) await flush();
    }
    if (count === 0) throw new NoPuzzleError();
    await printer.print(whole, applyEdits(whole.text, edits));
  });
}

/** Undefined if the puzzle has to stay as it is; standard error is told why. */
function editsFor(
  file: string,
  lines: Lines,
  puzzle: Puzzle,
  options: MinimizeOptions,
): TextEdit[] | undefined {
  const solved = solveGivens(file, puzzle, options);
  reportGivens(solved, options);
  if (solved.solutions?.count !== 1) return undefined;
  const fewer = fewerClues(puzzle, options);
  const refuse = (message: string): undefined => {
    printError(noticeLine(file, noticeOn(puzzle.line, 'error', 'minimize', message), 'stderr'));
    return undefined;
  };
  if (!fewer) return refuse('The search ran out of time, so no clue was removed.');

  try {
    return writeClues(lines, puzzle, fewer);
  } catch (error) {
    if (error instanceof UnwritableError) return refuse(error.message);
    throw error;
  }
}

function fewerClues(
  puzzle: Puzzle,
  { all, symmetry, timeLimit }: MinimizeOptions,
): PuzzleClues | null {
  const { position } = puzzle;
  if (all) return minimizeAll(position, { symmetry, clues: foreignClues(puzzle) }, { timeLimit });
  const givens = minimize(position.rules, position.givens, symmetry, { timeLimit });
  return givens && { rules: position.rules, givens };
}
