import type { Analysis } from '../checking/analysis';
import { firstWhere, replaceRange } from './sorted';
import type { Summary } from './summary';

/** A document's summaries, with the few that need attention at hand, so that no edit walks all. */
export class SummaryList {
  /** In order. */
  readonly all: Summary[] = [];
  /** Those that have a problem, or a wrong entry that could be shown. */
  readonly troubled = new Set<Summary>();
  readonly unsearched = new Set<Summary>();

  /** Replaces the summaries of the blocks that start from line `start` to before `end`. */
  replace(start: number, end: number, fresh: readonly Summary[]): Summary[] {
    const from = firstWhere(this.all, ({ block }) => block.start >= start);
    const to = firstWhere(this.all, ({ block }) => block.start >= end);
    const removed = replaceRange(this.all, from, to, fresh);
    for (const summary of removed) {
      this.troubled.delete(summary);
      this.unsearched.delete(summary);
    }
    for (const summary of fresh) {
      if (summary.isTroubled) this.troubled.add(summary);
      if (summary.needsSearch) this.unsearched.add(summary);
    }
    return removed;
  }

  /** @param analysis `null` if the search was cut short. */
  record(summary: Summary, analysis: Analysis | null): void {
    summary.analysis = analysis ?? summary.analysis ?? null;
    // A result for an old version lands on a summary that has left the list.
    const isListed = this.unsearched.delete(summary) || this.all.includes(summary);
    if (isListed && summary.isTroubled) this.troubled.add(summary);
  }
}
