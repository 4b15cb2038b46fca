/** What `check` and `grade` hand to a report for CI. A format's code is loaded only on request. */
import type { Remark } from '../io/problem-lines';

export type ReportFormat = 'github' | 'junit';

/** How one puzzle came out. */
export interface Outcome {
  /** Within its file, counting from 1. */
  readonly number: number;
  readonly title?: string;
  /** Any error or warning among them fails the puzzle. Puzzles may share one. */
  readonly remarks: readonly Remark[];
}

export interface Report {
  /** All that follows belongs to this file. */
  startFile(file: string): void;
  addPuzzle(outcome: Outcome): void;
  /** About the whole file. An error fails it, whatever its puzzles are like. */
  addRemark(remark: Remark): void;
  end?(): void;
}

export async function openReport(format: ReportFormat): Promise<Report> {
  if (format === 'github') return new (await import('./github')).Annotations();
  return new (await import('./junit')).JunitReport();
}
