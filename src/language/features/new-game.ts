/** Makes a puzzle to play. This searches, so it runs in the worker. */
import { generatePuzzle } from '../../logic/generate/puzzle';
import { UnmetWish, type Wish } from '../../logic/generate/wish';
import { seededRandom } from '../../logic/random';
import { gameText } from '../../text/write/new-text';
import { titleOf, type NewText } from './new-choices';

export function newGame(seed: string, wish: Wish): NewText | { readonly refusal: string } {
  try {
    const position = generatePuzzle(seededRandom(seed), wish);
    const title = titleOf(wish, 'puzzle');
    return { title, text: gameText(position, title, 'ruled') };
  } catch (error) {
    if (error instanceof UnmetWish) return { refusal: error.message };
    throw error;
  }
}
