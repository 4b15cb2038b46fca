import type { Assessment } from '../../board/protocol';
import { describeAmbiguity, findDeadEnd } from '../../language/findings';
import { ratingFigure } from '../../logic/rating';
import { toLine, type Digits } from '../../model/digits';
import { capitalised } from '../../model/words';
import type { Solutions } from '../../solver/solve';
import type { SearchClient } from '../../worker/client';

/** Keeps what the worker says of a board's givens, and asks again only when they change. */
export class Assessor {
  private givens?: string;
  private assessment?: Assessment;
  private rating?: AbortController;

  constructor(
    private readonly worker: SearchClient,
    private readonly onRated: () => void,
  ) {}

  /** Waits for the count of solutions, but not for the rating. Calls must not overlap. */
  async assess(givens: Digits): Promise<Assessment | undefined> {
    if (toLine(givens) !== this.givens) {
      this.rating?.abort();
      this.givens = toLine(givens);
      const found = await this.worker.run((tasks) => tasks.solve(givens));
      this.assessment = found && { isUnique: found.count === 1, text: describe(found, givens) };
      if (this.assessment?.isUnique) void this.rate(givens, this.assessment);
    }
    return this.assessment;
  }

  private async rate(givens: Digits, assessment: Assessment): Promise<void> {
    const { signal } = (this.rating = new AbortController());
    const rating = await this.worker.run((tasks) => tasks.rate(givens), { signal });
    if (!rating || signal.aborted) return;
    const parts = [capitalised(rating.level), ratingFigure(rating), rating.technique];
    this.assessment = { ...assessment, rating: parts.join(' · ') };
    this.onRated();
  }
}

function describe(found: Solutions, givens: Digits): string {
  if (found.count === 2) return describeAmbiguity(found.differs);
  if (found.count === 1) return 'This puzzle has exactly one solution.';
  return `This puzzle has no solution. ${findDeadEnd(givens)?.reason ?? ''}`.trim();
}
