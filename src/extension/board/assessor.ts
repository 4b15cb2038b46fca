import type { Assessment } from '../../board/protocol';
import { describeRating } from '../../logic/scale';
import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import type { Services } from '../services';

/** Keeps what the worker says of a board's givens, and asks again only when they change. */
export class Assessor {
  private key?: string;
  private assessment?: Assessment;
  private rating?: AbortController;

  constructor(
    private readonly services: Services,
    private readonly onRated: () => void,
  ) {}

  /** Waits for the count of solutions, but not for the rating. Calls must not overlap. */
  async assess(position: Position): Promise<Assessment | undefined> {
    const key = toLine(position.givens) + rulesKey(position.rules);
    if (key !== this.key) {
      this.rating?.abort();
      this.key = key;
      const { isUnique, text } = await this.services.language.solve(position);
      this.assessment = { isUnique, text };
      if (isUnique) void this.rate(position, this.assessment);
    }
    return this.assessment;
  }

  private async rate(position: Position, assessment: Assessment): Promise<void> {
    const { signal } = (this.rating = new AbortController());
    const rating = await this.services.language.rate(position, { signal });
    if (!rating || signal.aborted) return;
    this.assessment = { ...assessment, rating: `Rated ${describeRating(rating)}` };
    this.onRated();
  }
}
