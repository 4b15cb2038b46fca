import type { Disposable } from 'vscode';

/** A message to or from a remote editor takes several turns of the event loop, so one is too few. */
const REST_MILLISECONDS = 5;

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

/** The pause between two slices of long work, in which edits get through. */
export function rest(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
}
