import { severityOf, type Problem, type ProblemCode, type Severity } from '../../text/problem';

/** A problem as a person or another program is told it: lines and columns count from 1. */
export interface ReportedProblem {
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
}

export function toReported(problem: Problem): ReportedProblem {
  const { span, code, message } = problem;
  return {
    line: span.line + 1,
    column: span.start + 1,
    severity: severityOf(problem),
    code,
    message,
  };
}
