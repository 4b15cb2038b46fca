import { commands, type Disposable } from 'vscode';
import { loadCore } from './language';

/** Registers a command that may search. */
export function command(id: string, run: (...args: unknown[]) => Promise<unknown>): Disposable {
  return commands.registerCommand(id, (...args: unknown[]) =>
    run(...args).catch(passOverFailedSearch),
  );
}

/** For `catch`: a failed search has had its message, and gets no second. Any other error goes on. */
export function passOverFailedSearch(error: unknown): void {
  if (!(error instanceof loadCore().SearchFailedError)) throw error;
}
