import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

/** All that the server can make use of. */
export const CAPABLE: lsp.ClientCapabilities = {
  workspace: { applyEdit: true, configuration: true, workspaceEdit: { documentChanges: true } },
  window: { showDocument: { support: true }, workDoneProgress: true },
  textDocument: {
    publishDiagnostics: { relatedInformation: true },
    hover: { contentFormat: ['markdown'] },
    completion: { completionItem: { snippetSupport: true } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
    semanticTokens: { requests: { range: true }, tokenTypes: [], tokenModifiers: [], formats: [] },
  },
};

export const rangeAt = (line: number, start: number, end = start) =>
  lsp.Range.create(line, start, line, end);

export type LspClient = Awaited<ReturnType<typeof startClient>>;

/** Starts `sudoku lsp` and plays an editor with one document. It edits in UTF-16 columns. */
export async function startClient(cli: string, params: Partial<lsp.InitializeParams> = {}) {
  const server = spawn(process.execPath, [cli, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(server, 'exit').then(([code]) => code as number | null);
  server.stdin.on('error', () => {});
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  const textDocument = { uri: 'file:///puzzle.sudoku' };
  let document = TextDocument.create(textDocument.uri, 'sudoku', 0, '');
  const state = {
    /** The answer to a request for the `sudoku` section. */
    settings: null as unknown,
    published: undefined as lsp.PublishDiagnosticsParams | undefined,
    messages: [] as string[],
    selection: undefined as lsp.Range | undefined,
    progress: [] as string[],
  };
  const news = new EventEmitter();
  const hear = <T>(method: string, note: (params: T) => unknown) =>
    connection.onNotification(method, (params: T) => void (note(params), news.emit('news')));

  hear<lsp.PublishDiagnosticsParams>('textDocument/publishDiagnostics', (published) => {
    state.published = published;
  });
  hear<lsp.ShowMessageParams>('window/showMessage', ({ message }) => state.messages.push(message));
  hear<{ value: { kind: string; title?: string } }>('$/progress', ({ value }) =>
    state.progress.push(value.title ?? value.kind),
  );
  connection.onRequest('window/workDoneProgress/create', () => null);
  connection.onRequest('workspace/configuration', () => [state.settings]);
  connection.onRequest('window/showDocument', ({ selection }: lsp.ShowDocumentParams) => {
    state.selection = selection;
    return { success: true };
  });
  connection.onRequest('workspace/applyEdit', ({ edit }: lsp.ApplyWorkspaceEditParams) => {
    applyEdit(edit);
    return { applied: true };
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: null,
    rootUri: null,
    capabilities: CAPABLE,
    ...params,
  });
  const notify = (method: string, params: object = {}) =>
    void connection.sendNotification(method, params);
  notify('initialized');

  function open(text: string, languageId = 'sudoku') {
    document = TextDocument.create(textDocument.uri, languageId, document.version + 1, text);
    const { uri, version } = document;
    notify('textDocument/didOpen', { textDocument: { uri, languageId, version, text } });
  }

  function change(...contentChanges: lsp.TextDocumentContentChangeEvent[]) {
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
  }

  function applyEdit({ changes, documentChanges }: lsp.WorkspaceEdit) {
    const edits = changes?.[document.uri] ?? (documentChanges![0] as lsp.TextDocumentEdit).edits;
    change({ text: TextDocument.applyEdits(document, edits as lsp.TextEdit[]) });
  }

  async function until<T>(probe: () => T) {
    while (!probe()) await once(news, 'news');
    return probe() as NonNullable<T>;
  }

  /** The diagnostics of the current version, once they are as wanted. */
  const diagnostics = (isWanted: (codes: unknown[]) => boolean = () => true) =>
    until(() => {
      const { version, diagnostics: found = [] } = state.published ?? {};
      const codes = found.map(({ code }) => code);
      return version === document.version && isWanted(codes) ? found : undefined;
    });

  const ask = <T>(method: string, params: object = {}) =>
    connection.sendRequest<T>(`textDocument/${method}`, { textDocument, ...params });
  const actionsAt = (range: lsp.Range, only?: string[]) =>
    ask<(lsp.CodeAction | lsp.Command)[]>('codeAction', {
      range,
      context: { diagnostics: state.published?.diagnostics ?? [], only },
    });

  async function run(action: lsp.CodeAction | lsp.Command) {
    const { edit, command } = lsp.Command.is(action) ? { edit: null, command: action } : action;
    if (edit) applyEdit(edit);
    if (command) await connection.sendRequest('workspace/executeCommand', command);
  }

  /** Takes a code action by its title, and gives the last message that it led to. */
  async function take(title: string, range: lsp.Range) {
    const actions = await actionsAt(range);
    const action = actions.find((one) => one.title === title);
    if (!action) throw new Error(`No "${title}" among ${actions.map((one) => one.title)}.`);
    const before = state.messages.length;
    await run(action);
    return state.messages.slice(before).at(-1) ?? '';
  }

  const text = () => document.getText();
  const stop = () => (server.stdin.end(), exited);
  return {
    ...{ server, connection, capabilities, state, textDocument, exited, stop, notify, until },
    ...{ open, change, applyEdit, text, diagnostics, ask, actionsAt, run, take },
  };
}
