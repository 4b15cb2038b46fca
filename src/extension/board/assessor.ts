import type { Assessment } from '../../board/protocol';
import type { LanguageService } from '../../language/service';
import type { Position } from '../../model/position';
import { passOverFailedSearch } from '../host/commands';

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
    private readonly language: LanguageService,
    private readonly onNews: () => void,
  ) {}

  /** What is known so far. Nothing waits for the rest, as a search can take seconds. */
  of(position: Position, isEditing: boolean): Assessment | undefined {
    const puzzle = this.language.assessmentKey(position);
    if (puzzle !== this.puzzle) this.assessment = undefined;
    if (puzzle !== this.puzzle || (isEditing && !this.isEditing))
      this.ask(position, isEditing).catch(passOverFailedSearch);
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
    for await (const assessment of this.language.assess(position, isEditing, signal)) {
      if (signal.aborted) return;
      this.assessment = { ...this.assessment, ...assessment };
      this.wake?.();
      this.onNews();
    }
  }
}
