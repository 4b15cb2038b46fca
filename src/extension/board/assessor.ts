import type { Assessment } from '../../board/protocol';
import { describeAmbiguity, describeNoSolution } from '../../language/checking/findings';
import { describeRating } from '../../logic/scale';
import { toLine, type Digits } from '../../model/digits';
import type { ClassicSolutions as Solutions } from '../../solver/classic/solve';
import type { Services } from '../services';

/** Keeps what the worker says of a board's givens, and asks again only when they change. */
export class Assessor {
  private givens?: string;
  private assessment?: Assessment;
  private rating?: AbortController;

  constructor(
    private readonly services: Services,
    private readonly onRated: () => void,
  ) {}

  /** Waits for the count of solutions, but not for the rating. Calls must not overlap. */
  async assess(givens: Digits): Promise<Assessment | undefined> {
    if (toLine(givens) !== this.givens) {
      this.rating?.abort();
      this.givens = toLine(givens);
      const found = await this.services.worker.run((tasks) => tasks.solve(givens));
      this.assessment = found && { isUnique: found.count === 1, text: describe(found, givens) };
      if (this.assessment?.isUnique) void this.rate(givens, this.assessment);
    }
    return this.assessment;
  }

  private async rate(givens: Digits, assessment: Assessment): Promise<void> {
    const { signal } = (this.rating = new AbortController());
    const rating = await this.services.ratings.of(givens, { signal });
    if (!rating || signal.aborted) return;
    this.assessment = { ...assessment, rating: `Rated ${describeRating(rating)}` };
    this.onRated();
  }
}

function describe(found: Solutions, givens: Digits): string {
  if (found.count === 2) return describeAmbiguity(found.differs);
  if (found.count === 1) return 'This puzzle has exactly one solution.';
  return describeNoSolution(givens);
}
