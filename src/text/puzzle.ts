import type { DigitSet } from '../model/bits';
import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import type { Problem, Span } from './problem';

/** Where a cell is written. It is empty for an empty field, or past the end of a short row. */
export interface CellSpan extends Span {
  /** The spaces that a short row lacks before this cell. */
  readonly padding?: number;
}

/** How a grid's cells are told apart. */
export type Dialect = 'symbols' | 'fields' | 'columns' | 'candidates' | 'line';

/** One grid as it stands in the text. What could not be read is blank and has a problem. */
export interface WrittenGrid {
  readonly dialect: Dialect;
  readonly digits: Digits;
  /** What this grid writes for an empty cell, if it shows. */
  readonly blank?: string;
  /** Each row without its trailing comment, or the one run of 81 cells. */
  readonly rows: readonly Span[];
  readonly problems: readonly Problem[];
  /** Part of a format that we read and never rewrite: XML, JSON, candidates or saved moves. */
  readonly foreign: boolean;
  readonly marks?: readonly DigitSet[];
  /** The cells that the grid itself flags as entries. */
  readonly entries?: readonly number[];
  /** Undefined for a cell of a row that is missing or has the wrong length. */
  spanOf(cell: number): CellSpan | undefined;
}

export interface Puzzle {
  /**
   * `plain`: one grid. `game`: it has a [Puzzle] or [State] section. `pair`: a line with a puzzle
   * and its solution. `foreign`: a format that is never rewritten.
   */
  readonly form: 'plain' | 'game' | 'pair' | 'foreign';
  /** The line of its first row. */
  readonly line: number;
  /** Its extent, from a section header or first row to the end of its last section or row. */
  readonly firstLine: number;
  readonly lastLine: number;
  readonly title?: string;
  /** Why it cannot be read; if there is any, `position` holds only the part that could be. */
  readonly problems: readonly Problem[];
  readonly position: Position;
  readonly givensText: WrittenGrid;
  /** Present where the file tells entries from givens. */
  readonly stateText?: WrittenGrid;
  readonly marksText?: WrittenGrid;
}

export function isReadable(puzzle: Puzzle): boolean {
  return puzzle.problems.length === 0;
}

/** The grid in which a player writes. */
export function playedText(puzzle: Puzzle): WrittenGrid {
  return puzzle.stateText ?? puzzle.givensText;
}

export function lastLineOf(grid: WrittenGrid): number {
  return Math.max(grid.rows[grid.rows.length - 1].line, grid.spanOf(80)?.line ?? 0);
}
