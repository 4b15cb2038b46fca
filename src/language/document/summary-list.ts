import type { Analysis } from '../checking/analysis';
import { firstWhere, replaceRange } from './sorted';
import type { Summary } from './summary';

const MAX_INHERITED = 50;

/**
 * A document's summaries. Those that need attention are also in sets, so an edit need not scan all.
 */
export class SummaryList {
  /** In order. */
  readonly all: Summary[] = [];
  /** Those that have a problem, or a wrong entry that could be shown. */
  readonly troubled = new Set<Summary>();
  readonly unsearched = new Set<Summary>();
  /** Those that a brief search did not decide, and that wait for a long one. */
  readonly hard = new Set<Summary>();
  private replaced: Summary[] = [];

  /** Replaces the summaries of the blocks that start from line `start` to before `end`. */
  replace(start: number, end: number, fresh: readonly Summary[]): void {
    const from = firstWhere(this.all, ({ block }) => block.start >= start);
    const to = firstWhere(this.all, ({ block }) => block.start >= end);
    const removed = replaceRange(this.all, from, to, fresh);
    for (const summary of removed) {
      this.troubled.delete(summary);
      this.unsearched.delete(summary);
      this.hard.delete(summary);
    }
    for (const summary of fresh) {
      if (summary.isTroubled) this.troubled.add(summary);
      if (summary.needsSearch) this.unsearched.add(summary);
    }
    this.replaced = [...this.replaced, ...removed.slice(0, MAX_INHERITED)].slice(-MAX_INHERITED);
  }

  /** Lets a new summary take over from the one that an edit has removed, if there is one. */
  passOnTo(summary: Summary): void {
    const index = this.replaced.findIndex((before) => before.isSamePuzzle(summary));
    if (index >= 0) summary.inherit(this.replaced.splice(index, 1)[0]);
  }

  forgetReplaced(): void {
    this.replaced = [];
  }

  /** Whether it is still there: a search can outlast the version that it was started for. */
  has(summary: Summary): boolean {
    const { all } = this;
    const { block } = summary;
    let index = firstWhere(all, (other) => other.block.start >= block.start);
    while (all[index]?.block === block && all[index] !== summary) index++;
    return all[index] === summary;
  }

  setAside(summary: Summary): void {
    if (this.unsearched.delete(summary)) this.hard.add(summary);
  }

  record(summary: Summary, analysis: Analysis): void {
    if (analysis.interruption && summary.analysis && !summary.analysis.interruption) return;
    summary.record(analysis);
    const isListed =
      this.unsearched.delete(summary) || this.hard.delete(summary) || this.has(summary);
    if (isListed && summary.isTroubled) this.troubled.add(summary);
  }
}
