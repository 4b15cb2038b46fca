import { EventEmitter, type Disposable } from 'vscode';
import type { LanguageService } from '../../language/service';
import type { WorkerHandle } from '../../worker/client';
import type * as Core from '../core';
import { Log } from './log';
import { showProgress } from './progress';

export function loadCore(): typeof Core {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Activation must not wait for it.
  return require('../core') as typeof Core;
}

/** Starts the language service on first use. Any Markdown file activates us, and few have a puzzle. */
export class LazyLanguage implements Disposable {
  readonly service = new Proxy({} as LanguageService, {
    get: (_, name: keyof LanguageService) => (this.running ?? this.start())[name],
  });
  private running?: LanguageService;
  private readonly log = new Log();
  private readonly started = new EventEmitter<void>();
  readonly onDidStart = this.started.event;

  constructor(private readonly startWorker: () => Promise<WorkerHandle>) {}

  dispose(): void {
    for (const part of [this.running, this.log, this.started]) part?.dispose();
  }

  private start(): LanguageService {
    const { createLanguageService, SearchClient } = loadCore();
    const { log, startWorker } = this;
    const search = (): Core.SearchClient => new SearchClient(startWorker);
    this.running = createLanguageService({ search, log, showProgress });
    this.running.onDidFail((failure) => void log.showFailure(failure));
    this.started.fire();
    return this.running;
  }
}
