import * as lsp from 'vscode-languageserver';
import { contributes } from '../../package.json';
import { Emitter } from '../language/events';
import { remembered } from '../model/memo';
import { quoted } from '../model/words';
import type { Client } from './client';
import type { OpenDocument } from './documents';

const SECTION = 'sudoku';
/** The extension's manifest is the one list of the settings, with their types and defaults. */
const DECLARED = contributes.configuration.properties;

export type Values = { [Name in keyof typeof DECLARED]: (typeof DECLARED)[Name]['default'] };

const DEFAULTS = Object.fromEntries(
  Object.entries(DECLARED).map(([name, declared]) => [name, declared.default]),
) as Values;

/** The user's settings. A client may send them at the start, send them later, or wait to be asked. */
export class Settings {
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;
  private known = new WeakMap<OpenDocument, Promise<Values>>();
  private readonly complaints = new Set<string>();
  private sent: unknown;

  constructor(
    private readonly connection: lsp.Connection,
    private readonly client: Client,
    private readonly initial: unknown,
  ) {
    connection.onDidChangeConfiguration(({ settings }) => {
      this.sent = settings;
      this.known = new WeakMap();
      this.changed.fire();
    });
    connection.onInitialized(() => {
      if (!client.can.workspace?.didChangeConfiguration?.dynamicRegistration) return;
      const { type } = lsp.DidChangeConfigurationNotification;
      // The library logs a refusal, and the settings are then read as each document opens.
      connection.client.register(type, { section: SECTION }).catch(() => {});
    });
  }

  of(document: OpenDocument): Promise<Values> {
    return remembered(this.known, document, () => this.read(document));
  }

  private async read({ uri }: OpenDocument): Promise<Values> {
    const asked: unknown =
      this.client.can.workspace?.configuration &&
      (await this.connection.workspace
        .getConfiguration({ scopeUri: uri, section: SECTION })
        .catch(() => undefined));
    const given = [this.initial, this.sent, { [SECTION]: asked || undefined }]
      .flatMap((source) => flattened(source))
      .filter(([name, value]) => name.startsWith(`${SECTION}.`) && this.isValid(name, value));
    return { ...DEFAULTS, ...Object.fromEntries(given) };
  }

  /** Tells the user of each mistake once. */
  private isValid(name: string, value: unknown): boolean {
    const type = name in DECLARED ? DECLARED[name as keyof Values].type : undefined;
    if (typeof value === type) return true;
    const complaint = type
      ? `The setting ${name} must be a ${type}, so it is ignored.`
      : `There is no setting ${quoted(name)}.`;
    if (!this.complaints.has(complaint)) this.client.warn(complaint);
    this.complaints.add(complaint);
    return false;
  }
}

/** Nested settings by their dotted names, as in `sudoku.hover.enabled`. */
function flattened(value: unknown, path: readonly string[] = []): [string, unknown][] {
  if (value === undefined || value === null) return [];
  if (typeof value !== 'object') return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, inner]) => flattened(inner, [...path, key]));
}
