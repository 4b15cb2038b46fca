/**
 * What a rule says about itself. That is all that the checker, the solver, hints and pictures need
 * for a new rule. Only the cage also has code of its own elsewhere, such as its hint techniques.
 */
import type { Digits } from './digits';
import type { Figure } from './figures';
import type { Place, Placed } from './places';
import type { Cells, Primitive } from './primitives/primitive';
import type { Rules } from './rules';
import type { Shape } from './shape';
import { Wording } from './wording';

/** One use of a rule, as plain data. The line `cage 15 r1c3 r1c4` is one. */
export interface Extra extends Placed {
  /** The `name` of its `Rule`. */
  readonly kind: string;
  readonly number?: number;
  readonly digits?: readonly number[];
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

/** Something that a player sees as one clue: what it asks, as primitives and in words. */
export interface Condition {
  readonly primitives: readonly Primitive[];
  /** What follows its name in a sentence, as in `must rise`. */
  readonly demand: string;
  /** By default the rule's noun and its place, as in `the thermometer at r3c1`. */
  readonly name?: string;
  /** What a cell is to it, as in `third on a thermometer`. A hint starts from this. */
  role?(cell: number): string | undefined;
  /**
   * What follows "but" when it is broken, as in `7 comes before 4`, if it can say that better than
   * its primitives. In `digits`, the cells that are not to blame are blank.
   */
  slip?(digits: Digits, words: Wording): string | undefined;
  /** The cells that decide it between them, as a sandwich's do. Once all are filled, all are to blame. */
  deciding?(digits: Digits): Cells;
}

/** Where an f-puzzles link keeps a rule. */
export type LinkField =
  /** Fields that are all true where it holds. `negative:xv` is an entry of the list `negative`. */
  | { readonly flags: readonly string[] }
  | ListField
  /** A field of each of its cells, which lists its digits. */
  | { readonly inCell: string }
  /** It has no field of its own, so its groups are written as extra regions. */
  | 'groups';

/** A field that lists one object for each use. The rule's place decides what the object holds. */
export interface ListField {
  readonly list: string;
  /** SudokuPad does not know the field, so a link must bring the picture too. */
  readonly needsDrawing?: boolean;
  /** The `value` that tells it from other rules in the same list. */
  readonly value?: string;
  /** Each cell has an object of its own. */
  readonly isByCell?: boolean;
  /** Some links mark the cell itself instead. We read that, and write the list. */
  readonly alsoInCell?: readonly [field: string, value: string];
}

export interface Rule {
  /** Its word in `[Rules]`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What a player calls one of its clues, if not by that word. */
  readonly noun?: string;
  /** What stands between its word and its place. */
  readonly value?: 'number' | 'optional number' | 'digits';
  /** Missing if it holds for the whole grid. */
  readonly place?: Place;
  /** Matches where a title or a comment names the variant. */
  readonly inTitle?: RegExp;
  /** Without one, it travels in a field of our own, and as a drawing. */
  readonly link?: LinkField;
  /** The rule as a player is told it. */
  sentence(extra: Extra, shape: Shape): string;
  /** Why it cannot hold on this shape, if it cannot. The other members assume that it can. */
  fault?(extra: Extra, shape: Shape): string | undefined;
  groups?(extra: Extra, shape: Shape): Group[];
  conditions?(extra: Extra, rules: Rules): Condition[];
  figures?(extra: Extra, shape: Shape): Figure[];
}

/** For `inTitle`: everyday words and the names of techniques name a variant only beside "sudoku". */
export function besideSudoku(words: string): RegExp {
  return new RegExp(`\\b(?:(?:${words})[- ]sudoku|sudoku[- ](?:${words})(?=\\W*$))\\b`, 'i');
}
