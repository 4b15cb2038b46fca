import { EventEmitter, type Disposable } from 'vscode';
import type { CoreServices } from '../../services';
import type { WorkerHandle } from '../../worker/client';
import { Log } from './log';
import { showProgress } from './progress';
import type * as Core from '../core';

export function loadCore(): typeof Core {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Activation must not wait for it.
  return require('../core') as typeof Core;
}

/** Starts the services on first use. Any Markdown file activates us, and few have a puzzle. */
export class LazyServices implements Disposable {
  readonly language = this.standIn('language');
  readonly play = this.standIn('play');
  readonly setting = this.standIn('setting');
  private running?: CoreServices;
  private readonly log = new Log();
  private readonly started = new EventEmitter<void>();
  readonly onDidStart = this.started.event;

  constructor(private readonly startWorker: () => Promise<WorkerHandle>) {}

  dispose(): void {
    for (const part of [this.running, this.log, this.started]) part?.dispose();
  }

  private standIn<Name extends 'language' | 'play' | 'setting'>(name: Name): CoreServices[Name] {
    const get = (_: object, member: string): unknown =>
      Reflect.get((this.running ?? this.start())[name], member);
    return new Proxy({}, { get }) as CoreServices[Name];
  }

  private start(): CoreServices {
    const { createServices, SearchClient } = loadCore();
    const { log, startWorker } = this;
    const search = (): Core.SearchClient => new SearchClient(startWorker);
    this.running = createServices({ search, log, showProgress });
    this.running.onDidFail((failure) => void log.showFailure(failure));
    this.started.fire();
    return this.running;
  }
}
