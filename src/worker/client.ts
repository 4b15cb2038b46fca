import { wrap, type Endpoint } from 'comlink';
import PQueue from 'p-queue';
import type { Remote, SearchOptions, SearchThread, Task } from '../language/search/searcher';
import type { Tasks } from '../services';

/** A running worker, on desktop or web. */
export interface WorkerHandle {
  readonly endpoint: Endpoint;
  /** Resolves to the reason, if it fails or exits. */
  readonly died: Promise<unknown>;
  terminate(): void;
}

type Outcome<T> =
  | { readonly kind: 'done'; readonly value: T }
  | { readonly kind: 'threw' | 'died'; readonly reason: unknown }
  | { readonly kind: 'stopped' };

const TIME_LIMIT = 30_000;
/**
 * Milliseconds to wait before ending a cancelled task's worker. Most tasks finish in that time,
 * which is cheaper than starting a new worker.
 */
const GRACE = 200;

/** Runs tasks one at a time, in one worker that starts with the first of them. */
export class SearchClient implements SearchThread<Tasks> {
  private readonly queue = new PQueue({ concurrency: 1 });
  private worker: Promise<{ handle: WorkerHandle; tasks: Remote<Tasks> }> | undefined;
  /** Ends the task that is running, at once or after a delay. */
  private end: ((outcome: Outcome<never>, delay?: number) => void) | undefined;
  private isDisposed = false;

  constructor(private readonly startWorker: () => Promise<WorkerHandle>) {}

  async run<T>(task: Task<Tasks, T>, options: SearchOptions = {}): Promise<T | undefined> {
    const { signal } = options;
    let giveUp = (): void => {};
    // Whoever cancels need not wait for the task's turn, or for the worker to stop.
    const cancelled = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)));
    signal?.addEventListener('abort', giveUp);
    try {
      return await Promise.race([cancelled, this.runToEnd(task, options)]);
    } finally {
      signal?.removeEventListener('abort', giveUp);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    this.end?.({ kind: 'stopped' });
    this.stopWorker();
  }

  /** A task is tried once more if its worker died. */
  private async runToEnd<T>(task: Task<Tasks, T>, options: SearchOptions): Promise<T | undefined> {
    const priority = options.background ? 0 : 1;
    for (let deaths = 0; ;) {
      const outcome = await this.queue.add(() => this.attempt(task, options), {
        priority,
        throwOnTimeout: true,
      });
      if (outcome.kind === 'done') return outcome.value;
      if (outcome.kind === 'stopped') return undefined;
      if (outcome.kind === 'threw') throw outcome.reason;
      if (outcome.kind === 'died' && ++deaths > 1)
        throw new Error(`The worker stopped: ${String(outcome.reason)}`);
    }
  }

  private async attempt<T>(task: Task<Tasks, T>, { signal }: SearchOptions): Promise<Outcome<T>> {
    if (signal?.aborted || this.isDisposed) return { kind: 'stopped' };
    const timers: ReturnType<typeof setTimeout>[] = [];
    const stopSoon = (): void => this.end?.({ kind: 'stopped' }, GRACE);
    const outcome = await new Promise<Outcome<T>>((resolve) => {
      const end = (how: Outcome<T>, delay?: number): void =>
        void timers.push(setTimeout(() => resolve(how), delay));
      this.end = end;
      end({ kind: 'stopped' }, TIME_LIMIT);
      signal?.addEventListener('abort', stopSoon);
      this.connect()
        .then(({ tasks }) => task(tasks))
        .then(
          (value) => resolve({ kind: 'done', value }),
          (reason: unknown) => resolve({ kind: 'threw', reason }),
        );
    });
    this.end = undefined;
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', stopSoon);
    if (outcome.kind !== 'done') this.stopWorker();
    return outcome;
  }

  private connect(): Promise<{ tasks: Remote<Tasks> }> {
    if (this.worker) return this.worker;
    const worker = this.startWorker().then((handle) => {
      void handle.died.then((reason) => {
        if (this.worker !== worker) return;
        this.stopWorker();
        this.end?.({ kind: 'died', reason });
      });
      return { handle, tasks: wrap<unknown>(handle.endpoint) as unknown as Remote<Tasks> };
    });
    return (this.worker = worker);
  }

  private stopWorker(): void {
    this.worker?.then(({ handle }) => handle.terminate()).catch(() => {});
    this.worker = undefined;
  }
}
