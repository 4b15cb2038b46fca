import { commands, type Disposable } from 'vscode';
import { loadCore } from './language';

/** Registers a command that may search. */
export function command(id: string, run: (...args: unknown[]) => Promise<unknown>): Disposable {
  return commands.registerCommand(id, (...args: unknown[]) =>
    run(...args).catch(passOverFailedSearch),
  );
}

/**
 * For `catch`: swallows a failed search, which was already reported, and rethrows anything else.
 */
export function passOverFailedSearch(error: unknown): void {
  if (!(error instanceof loadCore().SearchFailedError)) throw error;
}
