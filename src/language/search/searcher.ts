import { Emitter } from '../events';
import type * as tasks from '../tasks';

type Local = typeof tasks;

/** The tasks as their caller on another thread sees them. */
export type Tasks = {
  [Name in keyof Local]: (...args: Parameters<Local[Name]>) => Promise<ReturnType<Local[Name]>>;
};

export type Task<T> = (tasks: Tasks) => Promise<T>;

export interface SearchOptions {
  /** Nobody is waiting for it, so it never goes before work that somebody is waiting for. */
  readonly background?: boolean;
  readonly signal?: AbortSignal;
}

/** A thread that runs one task at a time. */
export interface SearchThread {
  /** Resolves to `undefined` if the task is cancelled or cut short, and rejects if it fails. */
  run<T>(task: Task<T>, options?: SearchOptions): Promise<T | undefined>;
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

/** Runs each kind of task on a thread of its own, so that long work holds up no edit or command. */
export class Searcher {
  private readonly failed = new Emitter<SearchFailedError>();
  readonly onDidFail = this.failed.event;
  private readonly threads: Partial<Record<Kind, SearchThread>> = {};

  constructor(
    private readonly newThread: () => SearchThread,
    private readonly log: Log,
  ) {}

  /** Resolves to `undefined` if it is cancelled or cut short. Rejects with a `SearchFailedError`. */
  run<T>(task: Task<T>, options?: SearchOptions): Promise<T | undefined> {
    return this.runAs(options?.background ? 'background' : 'awaited', task, options);
  }

  /** As `run`, for a task that is sure to end within a fraction of a second. */
  runBrief<T>(task: Task<T>, options?: SearchOptions): Promise<T | undefined> {
    return this.runAs('brief', task, options);
  }

  dispose(): void {
    for (const thread of Object.values(this.threads)) thread.dispose();
  }

  private runAs<T>(kind: Kind, task: Task<T>, options?: SearchOptions): Promise<T | undefined> {
    return (this.threads[kind] ??= this.newThread()).run(task, options).catch((cause: unknown) => {
      this.log.error(cause instanceof Error ? cause : String(cause));
      const failure = new SearchFailedError(cause);
      this.failed.fire(failure);
      throw failure;
    });
  }
}
