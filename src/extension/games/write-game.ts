import { window, type TextDocument } from 'vscode';
import { isSamePosition } from '../../model/moves';
import type { Position } from '../../model/position';
import { isReadable } from '../../text/puzzle';
import { gameText, UnwritableError, writePosition } from '../../text/write/position';
import type { Target } from '../host/current-puzzle';
import { openUntitled } from '../host/navigation';
import type { Services } from '../services';

/**
 * Makes the target hold a position, as one undo step, starting a game if need be. A puzzle that
 * cannot be played where it is gets a new document. Returns where the game is, unless it failed.
 */
export async function writeGame(
  { edits }: Services,
  target: Target,
  position: Position,
): Promise<{ document: TextDocument; line: number } | undefined> {
  const { document, model, puzzle } = target;
  if (model.needsCopy(puzzle)) {
    return { document: (await openUntitled(gameText(position, puzzle.title))).document, line: 0 };
  }
  try {
    await edits.apply(document, (now) => {
      const found = now.puzzleAt(puzzle.line);
      if (found && isReadable(found) && isSamePosition(found.position, puzzle.position))
        return writePosition(now.lines, found, position);
      throw new UnwritableError('The puzzle changed in the meantime, so nothing was written.');
    });
    return { document, line: puzzle.line };
  } catch (error) {
    if (!(error instanceof UnwritableError)) throw error;
    void window.showWarningMessage(error.message);
    return undefined;
  }
}
