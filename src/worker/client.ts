import { wrap, type Endpoint } from 'comlink';
import type { Tasks } from './tasks';

/** A running worker, on desktop or web. */
export interface WorkerHandle {
  readonly endpoint: Endpoint;
  /** Resolves if it fails or exits. */
  readonly died: Promise<unknown>;
  terminate(): void;
}

export interface SearchOptions {
  /** It waits for all work that somebody is waiting for. */
  readonly background?: boolean;
  readonly signal?: AbortSignal;
}

interface Job {
  readonly options: SearchOptions;
  attempt(tasks: Tasks): Promise<void>;
  giveUp(): void;
}

const ATTEMPTS = 2;
const TIME_LIMIT = 30_000;
/** Most stale work ends sooner than a new worker would start and warm up. */
const CANCEL_GRACE = 200;

/** Runs searches one at a time, in one worker that starts with the first of them. */
export class SearchClient {
  private readonly queue: Job[] = [];
  private worker: Promise<WorkerHandle> | undefined;
  private remote: Tasks | undefined;
  private interrupt: (() => void) | undefined;
  private running = false;

  constructor(private readonly startWorker: () => Promise<WorkerHandle>) {}

  /** Resolves to `undefined`, for "not known", if the search is cancelled or cut short. */
  run<T>(task: (tasks: Tasks) => Promise<T>, options: SearchOptions = {}): Promise<T | undefined> {
    return new Promise((resolve) => {
      this.queue.push({
        options,
        attempt: (tasks) => task(tasks).then(resolve),
        giveUp: () => resolve(undefined),
      });
      if (!this.running) void this.drain();
    });
  }

  dispose(): void {
    for (const job of this.queue.splice(0)) job.giveUp();
    this.stopWorker();
  }

  private async drain(): Promise<void> {
    this.running = true;
    while (this.queue.length > 0) {
      const urgent = this.queue.findIndex(({ options }) => !options.background);
      const [job] = this.queue.splice(Math.max(0, urgent), 1);
      for (let attempt = 0; attempt < ATTEMPTS && !job.options.signal?.aborted; attempt++) {
        if ((await this.attempt(job)) !== 'died') break;
      }
      job.giveUp();
    }
    this.running = false;
  }

  private async attempt(job: Job): Promise<'done' | 'died' | 'stopped'> {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const { signal } = job.options;
    let stopSoon = (): void => {};
    const outcome = await new Promise<'done' | 'died' | 'stopped'>((resolve) => {
      const stopAfter = (delay: number): void =>
        void timers.push(setTimeout(() => resolve('stopped'), delay));
      stopAfter(TIME_LIMIT);
      signal?.addEventListener('abort', (stopSoon = () => stopAfter(CANCEL_GRACE)));
      this.interrupt = () => resolve('died');
      this.connect()
        .then(({ tasks }) => job.attempt(tasks))
        .then(() => resolve('done'), this.interrupt);
    });
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', stopSoon);
    if (outcome !== 'done') this.stopWorker();
    return outcome;
  }

  private async connect(): Promise<{ tasks: Tasks }> {
    const starting = (this.worker ??= this.startWorker());
    const { endpoint, died } = await starting;
    if (!this.remote) {
      this.remote = wrap(endpoint);
      void died.then(() => {
        if (this.worker !== starting) return;
        this.stopWorker();
        this.interrupt?.();
      });
    }
    return { tasks: this.remote };
  }

  private stopWorker(): void {
    this.worker?.then((handle) => handle.terminate()).catch(() => {});
    this.worker = this.remote = undefined;
  }
}
