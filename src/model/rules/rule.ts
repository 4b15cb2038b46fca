/** What a rule can add to a grid. Nothing outside this folder knows one rule from another. */
import type { DigitSet } from '../bits';
import type { Digits, Symbols } from '../digits';
import type { Shape } from '../shape';
import type { RULE_CODES } from './index';

/** One rule of a puzzle beyond rows, columns and boxes, as plain data: `cage 15 r1c3 r1c4`. */
export interface Extra {
  /** The `name` of its `Rule`. */
  readonly kind: string;
  readonly number?: number;
  readonly cells?: readonly number[];
}

/** Cells whose digits all differ. One that is as large as a row is a house: it holds them all. */
export interface Group {
  /** `row`, `column`, `box`, `region`, or the rule that adds it. */
  readonly kind: string;
  /** As in `box 2` or `the main diagonal`. */
  readonly name: string;
  readonly cells: readonly number[];
  /** The name says how far apart the cells are, as in `a knight's move`, and not where. */
  readonly isDistance?: boolean;
  readonly extra?: Extra;
}

export type House = Group;

/** A condition on some cells other than that they differ. */
export interface Constraint {
  /** The code of the problem that breaking it is. */
  readonly code: keyof typeof RULE_CODES;
  readonly name: string;
  readonly cells: readonly number[];
  /** Set if the cells differ and add up to this, which a solver can build on. */
  readonly sum?: number;
  readonly extra?: Extra;
  /** How the digits so far break it, as a sentence, if they do. */
  breach(digits: Digits): string | undefined;
  /** Takes the candidates of its cells, in order, and returns them without some that cannot be. */
  narrow(candidates: readonly DigitSet[]): DigitSet[];
  /** What those candidates leave possible, as a sentence of plain text for a hover. */
  describe(candidates: readonly DigitSet[], symbols: Symbols): string;
}

/** A part of a rule's picture. A point is x and y in cells from the grid's top left corner. */
export type Figure =
  | { readonly kind: 'shade'; readonly cells: readonly number[] }
  | { readonly kind: 'line'; readonly points: readonly (readonly [number, number])[] }
  | { readonly kind: 'dashed-outline'; readonly cells: readonly number[]; readonly label?: string };

/** Where an f-puzzles link keeps a rule. */
export type LinkField =
  /** Fields that are all true where it holds. */
  | { readonly flags: readonly string[] }
  /** A field that lists one object for each use, with its cells under `cells` or `lines`. */
  | { readonly list: string; readonly cellsIn: 'cells' | 'lines' }
  /** It has no field of its own, so its groups are written as extra regions. */
  | 'groups';

export interface Rule {
  /** Its word in `[Rules]`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Whether its word is followed by cells, and perhaps by a number before them. */
  readonly takesCells?: boolean;
  /** Matches where a title or a comment names the variant. */
  readonly inTitle: RegExp;
  /** The rule as a player is told it. */
  readonly sentence: string;
  readonly link: LinkField;
  /** Why it cannot hold on this shape, if it cannot. The other members assume that it can. */
  fault?(extra: Extra, shape: Shape): string | undefined;
  groups?(extra: Extra, shape: Shape): Group[];
  constraints?(extra: Extra, shape: Shape): Constraint[];
  figures?(extra: Extra, shape: Shape): Figure[];
}
