import { generatePuzzle } from '../logic/generate/puzzle';
import { UnmetWish, type Wish } from '../logic/generate/wish';
import { seededRandom } from '../logic/random';
import { blankGrid } from '../model/digits';
import { geometryOf } from '../model/geometry';
import { startOf } from '../model/position';
import type { Extra } from '../model/rule';
import { bareExtra, KNOWN_RULES, plainRules } from '../model/rules';
import { gameText, positionText } from '../text/write/new-text';
import { type NewText, titleOf } from './new-choices';

/** It shows a setter how a cage is written. */
const FIRST_CAGE: Extra = { kind: 'cage', number: 3, cells: [0, 1] };

/** An empty grid with its rules. A jigsaw's regions start out as the boxes, to be redrawn. */
export function emptyGrid(wish: Wish): NewText {
  const { size = 9, rules: names = [] } = wish;
  const plain = plainRules(size);
  const extras = [
    ...KNOWN_RULES.filter(({ name }) => names.includes(name)).map(bareExtra),
    ...(names.includes('killer') ? [FIRST_CAGE] : []),
  ];

  const regions = names.includes('jigsaw') ? geometryOf(plain).boxIndexes() : undefined;
  const text = positionText(startOf(blankGrid(size), { ...plain, extras, regions }), 'ruled');
  return { title: titleOf(wish, 'grid'), text };
}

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
