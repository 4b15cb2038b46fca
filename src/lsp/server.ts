import * as lsp from 'vscode-languageserver';
import { version } from '../../package.json';
import { createServices } from '../services';
import { SearchClient } from '../worker/client';
import { startWorker } from '../worker/start-desktop';
import { Client } from './client';
import { Documents } from './documents';
import { codeActions } from './features/code-actions';
import { colours } from './features/colours';
import { completion } from './features/completion';
import { diagnostics } from './features/diagnostics';
import { formatting } from './features/formatting';
import { highlights, hover } from './features/hover';
import { folding, outline } from './features/outline';
import type { Feature } from './session';
import { Settings } from './settings';
import { chooseEncoding } from './text';

const FEATURES: readonly Feature[] = [
  diagnostics,
  codeActions,
  hover,
  highlights,
  completion,
  outline,
  folding,
  formatting,
  colours,
];

const SEARCH_FAILED = "The search failed. The language server's log has the details.";

/**
 * Serves one client. The protocol library ends the process, and with it the workers, when the
 * client says so, closes the input or dies.
 */
export function serve(connection: lsp.Connection, workerBundle: string): void {
  connection.onInitialize(({ capabilities, initializationOptions }) => {
    const client = new Client(connection, capabilities);
    const services = createServices({
      search: () => new SearchClient(() => startWorker(workerBundle)),
      log: { error: (error) => connection.console.error(stackOf(error)) },
      showProgress: client.showProgress,
    });
    services.onDidFail(() => client.say(SEARCH_FAILED, lsp.MessageType.Error));
    connection.onShutdown(() => services.dispose());

    const positionEncoding = chooseEncoding(capabilities.general?.positionEncodings);
    const documents = new Documents(connection, services.language, positionEncoding);
    const settings = new Settings(connection, client, initializationOptions);
    const session = { ...services, connection, client, documents, settings };
    const offered: lsp.ServerCapabilities = {
      positionEncoding,
      textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
    };
    for (const feature of FEATURES) Object.assign(offered, feature(session));
    return { capabilities: offered, serverInfo: { name: 'sudoku', version } };
  });
  connection.listen();
}

function stackOf(error: string | Error): string {
  return (error instanceof Error && error.stack) || String(error);
}
