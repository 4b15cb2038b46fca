import { Emitter } from '../events';
import type * as tasks from '../tasks';

/** Some tasks as their caller on another thread sees them. */
export type Remote<Local> = {
  [Name in keyof Local]: Local[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

export type LanguageTasks = typeof tasks;

export type Task<Local, T> = (tasks: Remote<Local>) => Promise<T>;

export interface SearchOptions {
  /** Nobody is waiting for it, so it never goes before work that somebody is waiting for. */
  readonly background?: boolean;
  readonly signal?: AbortSignal;
}

/** A thread that runs one task at a time. */
export interface SearchThread<Local> {
  /** Resolves to `undefined` if the task is cancelled or cut short, and rejects if it fails. */
  run<T>(task: Task<Local, T>, options?: SearchOptions): Promise<T | undefined>;
  dispose(): void;
}

export interface Log {
  error(error: string | Error): void;
}

/** A fault of ours in a task. It has been logged and announced by the time that it is thrown. */
export class SearchFailedError extends Error {
  constructor(cause: unknown) {
    super('The search failed. The Sudoku output has the details.', { cause });
  }
}

type Kind = 'brief' | 'awaited' | 'background';

export interface Searcher<Local = LanguageTasks> {
  /** Resolves to `undefined` if it is cancelled or cut short. Rejects with a `SearchFailedError`. */
  readonly run: <T>(
    task: (tasks: Remote<Local>) => Promise<T>,
    options?: SearchOptions,
  ) => Promise<T | undefined>;
  /** As `run`, for a task that is sure to end within a fraction of a second. */
  readonly runBrief: Searcher<Local>['run'];
}

/** Runs each kind of task on a thread of its own, so that long work holds up no edit or command. */
export class SearchThreads<Local> implements Searcher<Local> {
  private readonly failed = new Emitter<SearchFailedError>();
  readonly onDidFail = this.failed.event;
  private readonly threads: Partial<Record<Kind, SearchThread<Local>>> = {};

  constructor(
    private readonly newThread: () => SearchThread<Local>,
    private readonly log: Log,
  ) {}

  run<T>(task: Task<Local, T>, options?: SearchOptions): Promise<T | undefined> {
    return this.runAs(options?.background ? 'background' : 'awaited', task, options);
  }

  runBrief<T>(task: Task<Local, T>, options?: SearchOptions): Promise<T | undefined> {
    return this.runAs('brief', task, options);
  }

  dispose(): void {
    for (const thread of Object.values(this.threads)) thread.dispose();
  }

  private runAs<T>(
    kind: Kind,
    task: Task<Local, T>,
    options?: SearchOptions,
  ): Promise<T | undefined> {
    return (this.threads[kind] ??= this.newThread()).run(task, options).catch((cause: unknown) => {
      this.log.error(cause instanceof Error ? cause : String(cause));
      const failure = new SearchFailedError(cause);
      this.failed.fire(failure);
      throw failure;
    });
  }
}
