import { join } from 'node:path';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../../lsp/server';
import { printError } from '../io/output';

const BY_HAND = 'This is a language server, for an editor to start. Press Ctrl+C to end it.';

export function run(): void {
  if (process.stdin.isTTY) printError(BY_HAND);
  serve(createConnection(process.stdin, process.stdout), join(__dirname, '../worker.js'));
}
