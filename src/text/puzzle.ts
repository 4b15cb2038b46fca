import type { DigitSet } from '../model/bits';
import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import type { Doubt, Problem, Span } from './problem';
import type { RecordSyntax } from './records/record';
import type { WrittenRules } from './rules/sections';

/** Where a cell is written. It is empty for an empty field, or past the end of a short row. */
export interface CellSpan extends Span {
  /** The spaces that a short row lacks before this cell. */
  readonly padding?: number;
}

/**
 * How a grid's cells are told apart. `symbols`: each is written out. `fields`: by delimiters, and
 * an empty field is a blank. `columns`: by place, and a space is a blank. `candidates`: each word
 * is a cell. `line`: all stand in one run. `absent`: no cell is written, as in a killer.
 */
export type Dialect = 'symbols' | 'fields' | 'columns' | 'candidates' | 'line' | 'absent';

/** One line of the text of a grid. */
export interface GridLine {
  readonly line: number;
  /** A `header` names the columns. A `rule` is a frame, or stands between rows. */
  readonly role: 'row' | 'rule' | 'header' | 'comment' | 'empty';
  /** Where its comment or remark starts, if it has one. */
  readonly commentAt?: number;
}

/** What stands beside a puzzle on its line: an id, a rating, a label or a comment. */
export interface Field {
  /** With its quotes or its comment marker. */
  readonly span: Span;
  /** Without them. */
  readonly value: string;
  /** Its name in a record. */
  readonly name?: string;
  readonly isComment?: boolean;
}

/** Lines `first` to `last`, both included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** One grid as it stands in the text. What could not be read is blank and has a problem. */
export interface WrittenGrid {
  readonly dialect: Dialect;
  readonly digits: Digits;
  /** What this grid writes for an empty cell, if it shows. */
  readonly blank?: string;
  /**
   * Each row without its comment. A one-line puzzle has one span, and an `absent` grid has the
   * place at which its problems are reported.
   */
  readonly rows: readonly Span[];
  /** Every line from its column header or top frame to its bottom frame. */
  readonly lines: readonly GridLine[];
  /** Its rows' lines also hold labels, a prompt, colour codes or another grid. */
  readonly hasMargins?: boolean;
  /** The section header that it stands under, such as [State] or [Solution]. */
  readonly section?: Span;
  readonly problems: readonly Problem[];
  /** Part of a format that we read and never rewrite: XML, JSON, candidates or saved moves. */
  readonly foreign: boolean;
  readonly marks?: readonly DigitSet[];
  /** The cells that the grid itself flags as entries. */
  readonly entries?: readonly number[];
  /** Undefined for a cell of a row that is missing or has the wrong length. */
  spanOf(cell: number): CellSpan | undefined;
}

/** The puzzles of one record share this object. */
export interface RecordInfo {
  readonly id?: string;
  readonly syntax: RecordSyntax;
  /** The record holds other puzzles too. */
  readonly isShared?: boolean;
  /** In a program's output: the puzzle that the record says it answers. */
  readonly asked?: Digits;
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
  /** All of its own text: title, frames, sections, and rules that it does not inherit. */
  readonly extent: LineRange;
  readonly title?: string;
  readonly author?: string;
  /** The line, or the part of its own line, that the title was taken from. */
  readonly titleSpan?: Span;
  /** What else stands on the line of a one-line puzzle, in order. */
  readonly fields?: readonly Field[];
  /** Set if it comes from a row of a table or a value of JSON. */
  readonly record?: RecordInfo;
  /** The first line of the Markdown block that it stands in. */
  readonly blockLine?: number;
  /** Why it cannot be read; if there is any, `position` holds only the part that could be. */
  readonly problems: readonly Problem[];
  /** Everything that puts its verdict in doubt. */
  readonly doubts: readonly Doubt[];
  /** Those of the doubts that are reported with this puzzle, and not with a neighbour. */
  readonly notices: readonly Doubt[];
  readonly position: Position;
  /** The sections of rules in its own text. */
  readonly rulesText?: WrittenRules;
  /** Its rules that are declared above an earlier puzzle of the collection. */
  readonly inherited?: WrittenRules;
  /** Its size allows other boxes, and nothing in the text says which are meant. */
  readonly assumesBoxes?: boolean;
  readonly givensText: WrittenGrid;
  /** Present where the file tells entries from givens. */
  readonly stateText?: WrittenGrid;
  readonly marksText?: WrittenGrid;
  /** Its `digits` are colours, and its problems are not the puzzle's. */
  readonly coloursText?: WrittenGrid;
  /** A [Solution] beside a [State]. Without a state, a solution is the `stateText`. */
  readonly solutionText?: WrittenGrid;
}

export function isReadable(puzzle: Puzzle): boolean {
  return puzzle.problems.length === 0;
}

/**
 * The position to write in a copy of the puzzle. Doubtful lines are not copied, so their text goes
 * into the rules. Otherwise the copy could be called solved where the original is not.
 */
export function withDoubts(puzzle: Puzzle, position: Position = puzzle.position): Position {
  const left = puzzle.doubts.flatMap(({ text }) =>
    text && !puzzle.title?.includes(text) ? text : [],
  );
  if (left.length === 0) return position;
  const { rules } = position;
  return { ...position, rules: { ...rules, words: [...(rules.words ?? []), ...left] } };
}

/** The grid in which a player writes. */
export function playedText(puzzle: Puzzle): WrittenGrid {
  return puzzle.stateText ?? puzzle.givensText;
}

export function lastLineOf(grid: WrittenGrid): number {
  const lastCell = grid.spanOf(grid.digits.length - 1);
  return Math.max(grid.rows[grid.rows.length - 1].line, lastCell?.line ?? 0);
}
