import type { DigitSet } from './bits';
import { blankGrid, STANDARD_SYMBOLS, toLine, type Digits, type Symbols } from './digits';
import { CLASSIC, type Rules, rulesKey } from './rules';

/** Where a game stands, as plain data. In a plain grid every digit is a given, and nothing is marked. */
export interface Position {
  readonly rules: Rules;
  /** How its text writes the digits, which every message and picture follows. */
  readonly symbols: Symbols;
  readonly givens: Digits;
  /** The givens and the entries. */
  readonly grid: Digits;
  /** Each cell's pencil marks, 0 for none. A filled cell may keep old marks; its digit wins. */
  readonly marks: readonly DigitSet[];
  /** Each cell's colour from 1 to 9, or 0. Missing if no cell has one. */
  readonly colours?: readonly number[];
}

/** A puzzle before the first move. */
export function startOf(
  givens: Digits,
  rules: Rules = CLASSIC,
  symbols: Symbols = STANDARD_SYMBOLS,
): Position {
  return { rules, symbols, givens, grid: givens, marks: blankGrid(rules.shape.size) };
}

/** The same for two positions exactly if they have the same givens and rules. */
export function puzzleKey({ givens, rules }: Pick<Position, 'givens' | 'rules'>): string {
  return toLine(givens) + rulesKey(rules);
}
