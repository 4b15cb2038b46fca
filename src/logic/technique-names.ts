/** The techniques by name, apart from their code, so that listing them loads none of it. */
import type { Level, Rating } from './scale';

export interface TechniqueName {
  /** As in `X-Wing`. A step may add a type, as in `Unique Rectangle Type 2`. */
  readonly name: string;
  /** As it is typed, as in `x-wing`. */
  readonly id: string;
  /** The level of the easiest puzzle that can need it. */
  readonly level: Level;
  /** The puzzles that can be made to need it: all, classic ones, killers, or those with other clues. */
  readonly scope: 'all' | 'classic' | 'sums' | 'clues';
}

function named(level: Level, scope: TechniqueName['scope'], ...names: string[]): TechniqueName[] {
  return names.map((name) => ({ name, id: idOf(name), level, scope }));
}

export const TECHNIQUES: readonly TechniqueName[] = [
  ...named('easy', 'all', 'Full House', 'Hidden Single'),
  ...named('easy', 'sums', 'Cage Remainder', 'Cage Combination', 'Innies', 'Outies'),
  ...named('easy', 'clues', 'Clue Range'),
  ...named('medium', 'all', 'Direct Pointing', 'Direct Claiming', 'Direct Hidden Pair'),
  ...named('medium', 'all', 'Naked Single'),
  ...named('medium', 'sums', 'Cage Pointing'),
  ...named('medium', 'clues', 'Clue Combination', 'Clue Pointing'),
  ...named('hard', 'clues', 'Clue Claiming', 'Two Clues'),
  ...named('hard', 'all', 'Direct Hidden Triple'),
  ...named('hard', 'all', 'Pointing', 'Claiming', 'Naked Pair', 'X-Wing', 'Hidden Pair'),
  ...named('hard', 'all', 'Naked Triple', 'Swordfish', 'Hidden Triple'),
  ...named('hard', 'classic', 'Skyscraper', 'Two-String Kite', 'Turbot Fish', 'Empty Rectangle'),
  ...named('hard', 'classic', 'Grouped Skyscraper', 'Grouped Two-String Kite'),
  ...named('hard', 'classic', 'Grouped Turbot Fish', 'XY-Wing', 'XYZ-Wing'),
  ...named('hard', 'classic', 'Unique Rectangle', 'Unique Loop'),
  ...named('diabolical', 'all', 'Naked Quad', 'Jellyfish', 'Hidden Quad'),
  ...named('diabolical', 'clues', 'Three Clues'),
  ...named('diabolical', 'classic', 'Three Strong Links', 'Grouped Three Strong Links'),
  ...named('diabolical', 'classic', 'WXYZ-Wing', 'Bivalue Universal Grave'),
  ...named('diabolical', 'classic', 'Four Strong Links', 'Grouped Four Strong Links'),
  ...named('diabolical', 'classic', 'VWXYZ-Wing', 'UVWXYZ-Wing', 'X-Cycle', 'Y-Cycle', 'X-Chain'),
  ...named('diabolical', 'classic', 'Alternating Cycle', 'Alternating Chain'),
  ...named('diabolical', 'classic', 'Aligned Triplet Exclusion', 'Nishio'),
  ...named('diabolical', 'classic', 'Cell Forcing Chain', 'Region Forcing Chain'),
  ...named('diabolical', 'classic', 'Dynamic Cell Chain', 'Dynamic Region Chain'),
  ...named('diabolical', 'classic', 'Dynamic Double Chain', 'Dynamic Contradiction Chain'),
  ...named('diabolical', 'all', 'Contradiction'),
];

/** The technique that a user means by `x-wing`, `X-Wing` or `xwing`. */
export function techniqueNamed(text: string): TechniqueName | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return TECHNIQUES.find(({ name }) => letters(name) === letters(text));
}

/** Whether any step of the solution uses the technique, in any of its types. */
export function needs({ techniques }: Rating, { name }: TechniqueName): boolean {
  return techniques.some((used) => used.replace(/ Type \d$/, '') === name);
}

function idOf(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}
