import { commands, type Disposable } from 'vscode';
import { SearchFailedError } from '../../language/service';

/** Registers a command that may search. A failed search has had its message, and gets no second. */
export function command(id: string, run: (...args: unknown[]) => Promise<unknown>): Disposable {
  return commands.registerCommand(id, (...args: unknown[]) =>
    run(...args).catch((error: unknown) => {
      if (!(error instanceof SearchFailedError)) throw error;
    }),
  );
}
