import type { Digits } from '../model/digits';
import { generatePuzzle } from './generate/puzzle';
import type { Random } from './random';
import type { Level } from './scale';

/** For callers that do not use `generatePuzzle` yet. */
export function generate(random: Random, level?: Level): Digits {
  return generatePuzzle(random, { level }).givens;
}
