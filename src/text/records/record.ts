import type { JsonObject } from '../formats/links/json';
import type { SourceLine } from '../lines/source';
import type { Token } from '../lines/tokens';
import type { Problem, Span } from '../problem';

/** A row of a table or an object of JSON: one puzzle, with its id, title, solution and rules. */
export interface DataRecord {
  readonly fields: readonly DataField[];
  readonly syntax: RecordSyntax;
  readonly span: Span;
  readonly lastLine: number;
  /** Why it cannot be read. */
  readonly problem?: Problem;
  /** Set if the record is a whole puzzle in f-puzzles' JSON, as a link holds it. */
  readonly link?: JsonObject;
}

export interface DataField {
  readonly name: string;
  readonly span: Span;
  /** Its text, line by line. Each row of a list of lists is a line. */
  readonly lines: readonly SourceLine[];
  /** It is a list of rows, with as many rows as the first has cells. */
  readonly isSquare?: boolean;
  /** Set if the field is a list of single cells, as where each cell has a column. */
  readonly cells?: { readonly source: SourceLine; readonly tokens: readonly Token[] };
}

/** A record as it is written, and what stands before, between and after records of its kind. */
export interface RecordSyntax {
  readonly kind: 'table' | 'json';
  readonly text: string;
  readonly header: string;
  readonly separator: string;
  readonly footer: string;
}

/** No record is longer than this many characters. A file of records can be of any length. */
export const MAX_RECORD = 4 << 20;

/** What each line of a record costs in memory, counted in characters. */
export const LINE_SIZE = 32;

export function brokenRecord(
  code: 'syntax' | 'too-large' | 'unclaimed-line',
  message: string,
  span: Span,
): DataRecord {
  const syntax = { kind: 'json', text: '', header: '', separator: '', footer: '' } as const;
  return {
    fields: [],
    syntax,
    span,
    lastLine: span.line,
    problem: { code, message, span, severity: 'error' },
  };
}

export function oversizedRecord(span: Span): DataRecord {
  return brokenRecord('too-large', `This record is larger than ${MAX_RECORD >> 20} MB.`, span);
}

/** The ways in which a field says that it holds nothing. */
export const NOTHING = /^(?:|null|None|NaN|false|False|0|-1?|\[\]|\{\})$/;

export function textOfField({ lines }: DataField): string {
  return lines
    .map(({ text }) => text)
    .join(' ')
    .trim();
}
