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
  /** Of the givens, or of a killer's cages. A half turn unless given. */
  readonly symmetry?: Symmetry;
  /** A technique that the solution must use, as in `x-wing`. */
  readonly needs?: string;
}

export const MAX_GENERATED_SIZE = 16;

/** The variants that consist of several rules. */
export const FAMILIES: ReadonlyMap<string, readonly string[]> = new Map([
  ['kropki', ['white-dot', 'black-dot']],
  ['xv', ['x', 'v']],
  ['all-dots', ['white-dot', 'black-dot', 'all-dots']],
  ['all-xv', ['x', 'v', 'all-xv']],
]);

/** Every rule and variant. A name that is also another rule's alias, as `x` is, means that rule. */
export const GENERATED_RULES: readonly string[] = [
  ...new Set([
    ...KNOWN_RULES.map(({ name }) => name).filter(
      (name) => !KNOWN_RULES.some(({ aliases }) => aliases?.includes(name)),
    ),
    ...FAMILIES.keys(),
    'jigsaw',
    'killer',
  ]),
];

/** No puzzle can meet the wish, or none was found. The message is for the user. */
export class UnmetWish extends Error {
  override readonly name = 'UnmetWish';
}
