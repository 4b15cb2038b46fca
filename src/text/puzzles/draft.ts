import type { Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import type { SourceLine } from '../lines/source';
import type { Doubt, Span } from '../problem';
import type { Field, RecordInfo } from '../puzzle';
import type { RuleSection } from '../rules/sections';
import type { Word } from '../rules/words';

export type GridRole = 'givens' | 'state' | 'solution';

/** The parts of one puzzle as they are found. */
export interface Draft {
  givens?: Cut;
  state?: Cut;
  solution?: Cut;
  /** The header that each grid stands under. */
  headers?: Partial<Record<GridRole | 'marks' | 'colours', Span>>;
  marks?: readonly Line[];
  colours?: readonly Line[];
  moves?: Line[];
  sections?: RuleSection[];
  /** It has its own title and sections, so it inherits only the rules that head the file. */
  startsAfresh?: boolean;
  /** The comments inside its grids and sections. */
  remarks?: readonly SourceLine[];
  /**
   * Comments and prose: `above` its first part, and `within` the gap from there to its first grid.
   */
  above: readonly Line[];
  within?: readonly Line[];
  /** Comments and prose below its first grid. */
  notes?: readonly Line[];
  /** Its line, if it has one to itself. */
  line?: Line;
  record?: RecordInfo;
  /**
   * Only for a record: the fields that make its title, the names of the fields whose rules we
   * cannot read, and the doubts found in its fields' text.
   */
  fields?: readonly Field[];
  unknown?: readonly Word[];
  doubts?: readonly Doubt[];

  /** A comment under its line. */
  beneath?: Line;
  /** The first and last line of the file that its parts take. */
  first: number;
  last: number;
}

export function gridOf({ givens, state, solution }: Draft): Cut | undefined {
  return givens ?? state ?? solution;
}

export function addNotes(draft: Draft, captions: readonly Line[]): void {
  const notes = captions.filter(({ kind }) => kind !== 'empty');
  if (notes.length > 0) draft.notes = [...(draft.notes ?? []), ...notes];
}
