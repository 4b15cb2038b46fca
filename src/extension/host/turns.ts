import type PQueue from 'p-queue';
import { loadCore } from './language';

/** Runs tasks one at a time, in the order given. Nothing is loaded before the first. */
export class Turns {
  private queue?: PQueue;

  take<T>(task: () => T | PromiseLike<T>): Promise<T> {
    this.queue ??= new (loadCore().PQueue)({ concurrency: 1 });
    return this.queue.add(async () => task(), { throwOnTimeout: true });
  }
}
