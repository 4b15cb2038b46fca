import type { TextDocument } from 'vscode';
import type { Position } from '../../model/position';
import { withDoubts } from '../../text/puzzle';
import type { Target } from '../host/current-puzzle';
import { stemOf } from '../host/files';
import type { Services } from '../services';
import { openNewGame } from './open-game';
import { offerCopy } from './read-only';

/**
 * Makes the target hold a position, as one undo step, starting a game if need be. A puzzle that
 * cannot be played where it is becomes a stored game. Returns the game's document, unless it failed.
 */
export async function writeGame(
  services: Services,
  { document, model, summary, puzzle }: Target,
  position: Position,
): Promise<TextDocument | undefined> {
  const { language, edits } = services;
  if (model.needsCopy(puzzle)) {
    const { title } = puzzle;
    return openNewGame(
      services,
      language.gameText(withDoubts(puzzle, position), title),
      title ?? stemOf(document.uri),
    );
  }
  try {
    await edits.apply(document, (now) => language.editsOfGame(now, summary, puzzle, position));
    return document;
  } catch (error) {
    offerCopy(services, document, error);
    return undefined;
  }
}
