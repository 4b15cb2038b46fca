/** What can be asked of the generator. This file loads none of it. */
import { KNOWN_RULES } from '../../model/rules';
import type { Level } from '../scale';
import type { Symmetry } from '../givens/symmetry';

export interface Wish {
  readonly level?: Level;
  /** 9 unless given. */
  readonly size?: number;
  /** Of `GENERATED_RULES`, or their aliases. */
  readonly rules?: readonly string[];
  readonly clues?: { readonly min: number; readonly max: number };
  /** Of the clues, or of a killer's cages. A half turn unless given. */
  readonly symmetry?: Symmetry;
  /** A technique that the solution must use, as in `x-wing`. */
  readonly needs?: string;
}

export const MAX_GENERATED_SIZE = 16;

/** The rules that need no cells, and the two kinds of puzzle whose cells the generator picks. */
export const GENERATED_RULES: readonly string[] = [
  ...KNOWN_RULES.filter(({ place }) => !place).map(({ name }) => name),
  'jigsaw',
  'killer',
];

/** No puzzle can meet the wish, or none was found. The message is for the user. */
export class UnmetWish extends Error {
  override readonly name = 'UnmetWish';
}
