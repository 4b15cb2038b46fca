import type { TextDocument } from 'vscode';
import type { Position } from '../../model/position';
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
  const way = services.play.whereToWrite(model, summary, puzzle, position);
  if ('text' in way) return openNewGame(services, way.text, way.title ?? stemOf(document.uri));
  try {
    await services.edits.apply(document, way.plan);
    return document;
  } catch (error) {
    offerCopy(services, document, error);
    return undefined;
  }
}
