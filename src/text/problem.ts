import type { Extra } from '../model/rule';

/** A stretch of one line. Lines and characters count from 0, in UTF-16 units. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const SEVERITIES = {
  duplicate: 'error',
  'changed-given': 'error',
  'cage-sum': 'error',
  'broken-rule': 'error',
  'bad-rule': 'error',
  'bad-cell': 'error',
  'row-length': 'error',
  'row-count': 'error',
  syntax: 'error',
  unsupported: 'error',
  'no-puzzle': 'error',
  'too-large': 'error',
  'no-solution': 'warning',
  'cage-layout': 'warning',
  mistake: 'warning',
  'unclaimed-line': 'warning',
  'unknown-rule': 'warning',
  'undeclared-rule': 'warning',
  undecided: 'warning',
  'many-solutions': 'information',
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
  /** Overrides the severity that its code usually has. */
  readonly severity?: Severity;
  /** A replacement for the span, if it is clear what was meant. */
  readonly correction?: { readonly title: string; readonly text: string };
  /** Clues that would each fix it, in place of the one that was typed. */
  readonly mends?: readonly {
    readonly title: string;
    readonly typed: Extra;
    readonly meant: Extra;
  }[];
  /** A line that would fix it if added to [Rules]. */
  readonly missingRule?: string;
  /** If a section that the puzzle inherits causes it: that section's name. */
  readonly inherited?: string;
}

/** A problem that leaves a puzzle readable, but may mean that it has rules which we do not check. */
export interface Doubt extends Problem {
  /** The user's own words, which a copy of the puzzle keeps. */
  readonly text?: string;
  /**
   * Set if a search can settle the doubt.
   * - `unique`: it is only information if the puzzle has exactly one solution.
   * - `unique-so-far`: the same, but only until the grid is full.
   * - `unambiguous`: it is reported only if the puzzle has several solutions.
   */
  readonly settledBy?: 'unique' | 'unique-so-far' | 'unambiguous';
}

export function severityOf({ code, severity }: Pick<Problem, 'code' | 'severity'>): Severity {
  return severity ?? SEVERITIES[code];
}

export function bySpan(a: Span, b: Span): number {
  return a.line - b.line || a.start - b.start;
}
