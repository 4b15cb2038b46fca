import { describeNoSolution, describeSolutions } from '../language/checking/search-words';
import { SearchFailedError } from '../language/search/searcher';
import { growingCandidates } from '../language/search/true-candidates';
import { describeRating } from '../logic/scale';
import { type Position, puzzleKey } from '../model/position';
import type { Assessment } from './protocol';
import type { PlayCore } from './service';

/** Long enough for a worker to start and solve any puzzle but a very hard one. */
const PATIENCE_MILLISECONDS = 2000;

/** Keeps what the solver says of a board's givens, and asks again only when they change. */
export class Assessor {
  private puzzle?: string;
  private isEditing = false;
  private assessment?: Assessment;
  private search?: AbortController;
  private wake?: () => void;

  constructor(
    private readonly core: PlayCore,
    private readonly onNews: () => void,
  ) {}

  /** What is known so far. Nothing waits for the rest, as a search can take seconds. */
  of(position: Position, isEditing: boolean): Assessment | undefined {
    const puzzle = puzzleKey(position) + position.symbols.join();
    if (puzzle !== this.puzzle) this.assessment = undefined;
    if (puzzle !== this.puzzle || (isEditing && !this.isEditing))
      this.ask(position, isEditing).catch((error: unknown) => {
        // A failed search has had its message.
        if (!(error instanceof SearchFailedError)) throw error;
      });
    [this.puzzle, this.isEditing] = [puzzle, isEditing];
    return this.assessment;
  }

  /** Waits a little for the number of solutions, which decides how a plain grid opens. */
  async prepare(position: Position): Promise<void> {
    if (this.of(position, this.isEditing)) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, PATIENCE_MILLISECONDS);
    });
  }

  dispose(): void {
    this.search?.abort();
  }

  private async ask(position: Position, isEditing: boolean): Promise<void> {
    this.search?.abort();
    const { signal } = (this.search = new AbortController());
    for await (const assessment of assess(this.core, position, isEditing, signal)) {
      if (signal.aborted) return;
      this.assessment = { ...this.assessment, ...assessment };
      this.wake?.();
      this.onNews();
    }
  }
}

/**
 * What a board says of its givens, growing as the searches end: how many solutions there are, for a
 * setter the true candidates and the redundant clues, and the rating.
 */
async function* assess(
  { searcher, ratings }: PlayCore,
  position: Position,
  isEditing: boolean,
  signal: AbortSignal,
): AsyncGenerator<Assessment> {
  const { rules, givens } = position;
  // A hint or a check that the player waits for goes first.
  const options = { signal, background: true };
  const found = await searcher.run((tasks) => tasks.solve(rules, givens), options);
  const count = found?.count ?? null;
  let assessment: Assessment = {
    isUnique: count === null ? null : count === 1,
    text: describeSolutions(position, found ?? { count: null }),
  };
  yield assessment;
  const blame =
    count === 0 && (await searcher.run((tasks) => tasks.findBlame(rules, givens), options));
  if (blame) yield (assessment = { ...assessment, text: describeNoSolution(position, blame) });
  if (isEditing && found) {
    for await (const candidates of growingCandidates(searcher, position, found, signal))
      yield (assessment = { ...assessment, candidates });
  }
  if (isEditing && found?.count === 1) {
    const { solution } = found;
    const redundant = await searcher.run((tasks) => tasks.redundantClues(rules, givens), options);
    if (redundant) yield (assessment = { ...assessment, redundant });
    const redundantRules = await searcher.run(
      (tasks) => tasks.redundantRules(rules, givens, solution),
      options,
    );
    yield (assessment = { ...assessment, redundantRules });
  }
  const rating = count === 1 && (await ratings.of(position, options));
  if (rating) yield { ...assessment, rating: `Rated ${describeRating(rating)}` };
}
