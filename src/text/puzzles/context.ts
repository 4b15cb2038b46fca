import type { Table } from '../formats/table';
import type { RuleSection } from '../rules/sections';

/** How the lines of a list of one-line puzzles are written. */
export interface ListShape {
  readonly size: number;
  /** How many grids are on a line. */
  readonly runs: number;
  /** How many fields or words stand before the first, and at which character it starts. */
  readonly before: number;
  readonly column: number;
  /** Nothing stands between its cells. */
  readonly isCompact: boolean;
  readonly delimiter?: string;
  readonly blank?: string;
  /** The key that its objects keep a puzzle under. */
  readonly key?: string;
  /** An empty line follows the last puzzle. */
  readonly isApart?: boolean;
  /** A number has a line of its own above the last puzzle, as a title or a timing. */
  readonly hasNumbers?: boolean;
}

/** All that the text above a block means for it. It is plain data without line numbers. */
export interface Context {
  /** The size of the last grid. Undefined before the first. */
  readonly size?: number;
  /** Set if the last puzzle was on one line. */
  readonly list?: ListShape;
  readonly table?: Table;
  /** The lines of each kind of section that governs the grids below it. */
  readonly governing?: Partial<Record<RuleSection['name'], readonly string[]>>;
}
