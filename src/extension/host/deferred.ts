import type { Disposable } from 'vscode';

export interface Deferred extends Disposable {
  readonly request: () => void;
}

/** Runs a task once after a burst of requests, so that an edit and its squiggles never wait for it. */
export function deferred(task: () => void): Deferred {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    request: () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        task();
      });
    },
    dispose: () => clearTimeout(timer),
  };
}
