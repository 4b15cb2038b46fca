import type { Table } from '../formats/table';
import type { Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import type { Span } from '../problem';
import type { RuleSection } from '../rules/sections';

export type Role = 'givens' | 'state' | 'solution';

/** The parts of one puzzle as they are found. */
export interface Draft {
  givens?: Cut;
  state?: Cut;
  solution?: Cut;
  /** The header that each grid stands under. */
  headers?: Partial<Record<Role | 'marks', Span>>;
  marks?: readonly Line[];
  moves?: Line[];
  sections?: RuleSection[];
  /** The comments and prose above its first part, and those between that and its first grid. */
  above: readonly Line[];
  within?: readonly Line[];
  /** Its line, if it is on one, and the header that names that line's columns. */
  line?: Line;
  table?: Table;
  /** It shares that line with other puzzles. */
  isShared?: boolean;
  /** A comment under its line. */
  beneath?: Line;
  /** The first and last line of the file that its parts take. */
  first: number;
  last: number;
}

export function hasGrid({ givens, state, solution }: Draft): boolean {
  return (givens ?? state ?? solution) !== undefined;
}
