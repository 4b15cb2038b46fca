import type * as lsp from 'vscode-languageserver';
import type { CoreServices } from '../services';
import type { Client } from './client';
import type { Documents } from './documents';
import type { Settings } from './settings';

/** What the features share. */
export interface Session extends Pick<CoreServices, 'language' | 'play' | 'setting'> {
  readonly connection: lsp.Connection;
  readonly client: Client;
  readonly documents: Documents;
  readonly settings: Settings;
}

/** Registers the handlers of one feature, and returns what to tell the client about it. */
export type Feature = (session: Session) => lsp.ServerCapabilities;
