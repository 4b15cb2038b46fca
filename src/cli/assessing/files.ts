import type { Puzzle } from '../../text/puzzle';
import { forEachFile, forEachPuzzle, type InputOptions } from '../io/input';
import type { Questions } from './assess';
import { Judge, type Receiver } from './assessor';

/**
 * Assesses the puzzles of the files on every core.
 *
 * @param prepare Is called as each puzzle is read. It returns what to do with the assessment, which
 *   is then done in the order of the puzzles, or nothing to leave the puzzle out.
 */
export async function forEachAssessed(
  files: readonly string[],
  options: InputOptions,
  questions: Questions,
  prepare: (file: string, puzzle: Puzzle) => Receiver | undefined,
): Promise<void> {
  const assessor = new Judge(questions);
  const assessFile = async (file: string): Promise<void> => {
    try {
      await forEachPuzzle(file, options, (puzzle) => {
        const receiver = prepare(file, puzzle);
        return receiver && assessor.add(puzzle, receiver);
      });
    } catch (error) {
      // Print the results of the earlier files before this file's error.
      await assessor.catchUp();
      throw error;
    }
  };
  await forEachFile(files, assessFile).finally(() => assessor.close());
}
