import { RULE_CODES } from '../model/rules';

/** A stretch of one line. Lines and characters count from 0, in UTF-16 units. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export const SEVERITIES = {
  duplicate: 'error',
  'changed-given': 'error',
  ...RULE_CODES,
  'bad-rule': 'error',
  'bad-cell': 'error',
  'row-length': 'error',
  'row-count': 'error',
  unsupported: 'error',
  'no-puzzle': 'error',
  'too-large': 'error',
  'no-solution': 'warning',
  mistake: 'warning',
  'unknown-rule': 'warning',
  'many-solutions': 'information',
  'undeclared-rule': 'information',
  undecided: 'information',
  'more-problems': 'information',
} as const;

export type ProblemCode = keyof typeof SEVERITIES;
export type Severity = (typeof SEVERITIES)[ProblemCode];

export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  readonly span: Span;
  /** The cell concerned, if it is one cell. */
  readonly cell?: number;
  readonly related?: readonly { readonly span: Span; readonly message: string }[];
}

export function bySpan(a: Span, b: Span): number {
  return a.line - b.line || a.start - b.start;
}
