import { MIN_SIZE } from '../../model/shape';
import type { Cut } from '../grids/cut';
import type { DataRecord } from '../records/record';
import type { RecordState } from '../records/scanner';
import type { SourceLine } from './source';
import { countFields, delimiterOf, symbolsIn, type Token } from './tokens';

/** What a line looks like by itself. What it really is may depend on its neighbours. */
export type LineKind =
  | 'empty'
  | 'comment'
  | 'text'
  | 'section'
  /**
   * A drawn line such as `---+---`, or a row whose blanks are strokes. Not a rule of the puzzle.
   */
  | 'rule'
  /** Separators with nothing between them: a margin, or a row of unwritten blanks. */
  | 'hollow'
  | 'cells'
  /** It holds one or more whole puzzles. */
  | 'run'
  /** The keys, names and brackets around the values of a literal. */
  | 'code'
  | 'move'
  /** Its format's own scanner has read it. */
  | 'scanned'
  /** A row of a table, an object of JSON or a game of XML. */
  | 'record';

/** How many tokens a line has, cut in each way. Without a delimiter it has no fields. */
export interface Widths {
  readonly symbols: number;
  readonly words: number;
  readonly fields: number;
}

export const WAYS: readonly (keyof Widths)[] = ['symbols', 'words', 'fields'];

/** A line of the file, or one value of a literal. */
export class Line {
  /** For a `text` line: the cells after a prompt or before a remark. */
  core?: Line;
  /** For a `run` line: each puzzle's cells. To save time, not set for just 81 digits and dots. */
  runs?: readonly (readonly Token[])[];
  /** For a `scanned` line: its grids. */
  cuts?: readonly Cut[];
  record?: DataRecord;
  /** The state of the record reader after this line. */
  state?: RecordState;
  /** A section's name or a literal's key, in lower case without spaces. */
  name?: string;
  /** It is cut out of JSON or a program, or joined from several lines. */
  isValue?: boolean;
  /** The number of the file's next line. Not set if more `Line`s come from the same file line. */
  resumeAt?: number;
  /** Caches whether the rows from this one down to `line` clash, when split as `cut` says. */
  clashesDownTo?: { readonly line: Line; readonly cut: string; readonly clashes: boolean };
  private knownSymbols?: readonly Token[];
  private knownWidths?: Widths;

  /** @param body `whole` without a trailing comment. */
  constructor(
    public kind: LineKind,
    readonly whole: SourceLine,
    readonly body: SourceLine = whole,
  ) {}

  get text(): string {
    return this.body.text;
  }

  get symbols(): readonly Token[] {
    return (this.knownSymbols ??= symbolsIn(this.text));
  }

  get widths(): Widths {
    if (this.knownWidths) return this.knownWidths;
    const { text, symbols } = this;
    const delimiter = delimiterOf(text, MIN_SIZE);
    let words = 0;
    for (let at = 0; at < symbols.length; at++)
      if (at === 0 || symbols[at].start !== symbols[at - 1].end) words++;
    const fields = delimiter ? countFields(text, delimiter) : 0;
    return (this.knownWidths = { symbols: symbols.length, words, fields });
  }
}

/** Whether it can stand between the rows of one grid. */
export function isGap({ kind }: Line): boolean {
  return (
    kind === 'empty' ||
    kind === 'comment' ||
    kind === 'rule' ||
    kind === 'hollow' ||
    kind === 'code'
  );
}
