import { countOf } from '../model/words';
import type { Problem, Span } from '../text/problem';
import { isReadable, playedText, type Puzzle } from '../text/puzzle';
import { forEachPuzzle, NoPuzzleError, puzzlesIn, type InputOptions } from './io/input';

/**
 * Reads a file of answers and a file of puzzles side by side, and hands over each answer with
 * its puzzle. Returns a problem if the two differ in number.
 */
export async function forEachAnswer(
  file: string,
  puzzlesFile: string,
  options: InputOptions,
  work: (answer: Puzzle, puzzle?: Puzzle) => void,
): Promise<Problem | undefined> {
  const puzzles = puzzlesIn(puzzlesFile, options);
  let [answerCount, puzzleCount] = [0, 0];
  let whyNone = '';
  const nextPuzzle = async (): Promise<Puzzle | undefined> => {
    try {
      const { value } = await puzzles.next();
      if (value) puzzleCount++;
      return value;
    } catch (error) {
      if (!(error instanceof NoPuzzleError)) throw error;
      whyNone = ` ${error.problem.message}`;
      return undefined;
    }
  };
  // The first answer too many, or else the last one.
  let span: Span = { line: 0, start: 0, end: 0 };
  try {
    let puzzle = await nextPuzzle();
    await forEachPuzzle(file, {}, async (answer) => {
      if (answerCount++ <= puzzleCount) [span] = playedText(answer).rows;
      if (puzzle && !isReadable(puzzle)) work(withUnreadablePuzzle(answer, puzzle, puzzlesFile));
      else work(answer, puzzle);
      puzzle = await nextPuzzle();
    });
    while (puzzle) puzzle = await nextPuzzle();
  } finally {
    await puzzles.return(undefined);
  }
  if (answerCount === puzzleCount) return undefined;
  const [answered, set] = [countOf(answerCount, 'grid'), countOf(puzzleCount, 'puzzle')];
  const advice = whyNone || ' To find the answers in what a program printed, use "sudoku grade".';
  const message = `This file has ${answered}, but ${puzzlesFile} has ${set}.${advice}`;
  return { code: 'no-puzzle', message, span };
}

/** An answer to a puzzle that cannot be read cannot be judged, so it is unreadable too. */
function withUnreadablePuzzle(answer: Puzzle, puzzle: Puzzle, puzzlesFile: string): Puzzle {
  const [{ code, message, span }] = puzzle.problems;
  const place = `${puzzlesFile}:${span.line + 1}:${span.start + 1}`;
  const problem = {
    code,
    message: `The puzzle for this grid cannot be read at ${place}: ${message}`,
    span: playedText(answer).rows[0],
  };
  return { ...answer, problems: [problem, ...answer.problems] };
}
