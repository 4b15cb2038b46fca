import { UnmetWish, type Wish } from '../logic/generate/wish';
import { LEVELS } from '../logic/scale';
import { listOf } from '../model/words';
import { refuseOthers, wrongType } from './arguments';
import { newPuzzles } from './new-puzzles';
import type { Level } from './types';

export interface GenerateOptions {
  /** The same seed and options give the same puzzle, as `sudoku generate` does. */
  readonly seed?: string | number;
  readonly level?: Level;
  /** How many cells a row has, from 4 to 16. It is 9 unless given. */
  readonly size?: number;
  /** Such as `'diagonal'`, `'killer, windoku'` or `['jigsaw']`. */
  readonly rules?: string | readonly string[];
}

/**
 * A new puzzle with one solution, as text.
 *
 * @throws A `TypeError` for an option of the wrong type, and a `RangeError` if no puzzle fits.
 */
export function generate(options?: GenerateOptions): string;
export function generate(options: GenerateOptions = {}, ...others: unknown[]): string {
  refuseOthers('generate', others);
  const wish = wishOf(options);
  try {
    return newPuzzles(wish, options.seed?.toString(), 'line')().trimEnd();
  } catch (error) {
    throw error instanceof UnmetWish ? new RangeError(error.message) : error;
  }
}

function wishOf(options: GenerateOptions): Wish {
  const wrong = (wanted: string, value: unknown): TypeError => wrongType('generate', wanted, value);
  if (typeof options !== 'object' || !options) throw wrong('an object of options', options);
  const { seed = '', level, size = 9, rules = [], ...others } = options;
  const [other] = Object.keys(others);
  if (other) throw new TypeError(`generate has no option "${other}".`);
  if (!['string', 'number'].includes(typeof seed)) throw wrong('a string or number as seed', seed);
  if (typeof size !== 'number') throw wrong('a number as size', size);
  if (level !== undefined && typeof level !== 'string') throw wrong('a string as level', level);
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new RangeError(`There is no level "${level}". It must be ${listOf(LEVELS, 'or')}.`);
  }
  const lines = [rules].flat();
  if (lines.some((line) => typeof line !== 'string')) throw wrong('strings as rules', rules);
  const names = lines.flatMap((line) => line.split(',').map((name) => name.trim()));
  return { level, size, rules: names.filter(Boolean) };
}
