import * as lsp from 'vscode-languageserver';
import { Emitter } from '../language/events';
import type { LanguageService, Offer, SudokuDocument } from '../language/service';
import type { Point } from '../text/write/edits';
import { ClientText, type Encoding } from './text';

export interface Answer {
  /** The first row of the puzzle that it is about. */
  readonly line: number;
  readonly message: string;
  /** A verdict's buttons. */
  readonly offers?: readonly Offer[];
}

/** A document that the client has open. */
export interface OpenDocument {
  readonly uri: string;
  readonly text: ClientText;
  readonly model: SudokuDocument;
  version: number;
  /** Aborts when this version is edited or closed. */
  outdated: AbortController;
  /** The latest verdict or page of a hint, until the next edit. */
  answer?: Answer;
}

/** Pairs each of the client's documents with the service's, and passes on edits. */
export class Documents {
  private readonly open = new Map<string, OpenDocument>();
  private readonly opened = new Emitter<OpenDocument>();
  private readonly closed = new Emitter<OpenDocument>();
  readonly onDidOpen = this.opened.event;
  readonly onDidClose = this.closed.event;

  constructor(
    connection: lsp.Connection,
    private readonly language: LanguageService,
    private readonly encoding: Encoding,
  ) {
    connection.onDidOpenTextDocument(({ textDocument }) => this.add(textDocument));
    connection.onDidChangeTextDocument((event) => this.edit(event));
    connection.onDidCloseTextDocument(({ textDocument }) => this.close(textDocument.uri));
  }

  all(): OpenDocument[] {
    return [...this.open.values()];
  }

  get({ uri }: lsp.TextDocumentIdentifier): OpenDocument | undefined {
    return this.open.get(uri);
  }

  /** As `get`, but not Markdown, whose outline, colours and formatting are not ours to give. */
  getSudoku(id: lsp.TextDocumentIdentifier): OpenDocument | undefined {
    const document = this.get(id);
    return document?.model.isEmbedded ? undefined : document;
  }

  /** Waits until the document is read as far as a position, and gives that in our columns. */
  async readTo(document: OpenDocument, position: lsp.Position): Promise<Point> {
    const point = document.text.pointAt(position);
    await unlessEdited(document, () => this.language.documents.read(document.model, point.line));
    return point;
  }

  private add({ uri, languageId, version, text: content }: lsp.TextDocumentItem): void {
    this.close(uri);
    const text = new ClientText(content, this.encoding);
    const model =
      languageId === 'markdown'
        ? this.language.openBlocks(content, text.count)
        : this.language.open(text);
    const document = { uri, text, model, version, outdated: new AbortController() };
    this.open.set(uri, document);
    this.opened.fire(document);
  }

  private edit({ textDocument, contentChanges }: lsp.DidChangeTextDocumentParams): void {
    const document = this.get(textDocument);
    if (!document) return;
    const { text, model } = document;
    const changes = contentChanges.map((change) => text.apply(change));
    document.outdated.abort();
    document.outdated = new AbortController();
    document.version = textDocument.version;
    document.answer = undefined;
    if (model.isEmbedded) this.language.editBlocks(model, text.whole(), text.count);
    else this.language.documents.edit(model, changes);
  }

  private close(uri: string): void {
    const document = this.open.get(uri);
    if (!document) return;
    this.open.delete(uri);
    document.outdated.abort();
    this.language.documents.close(document.model);
    this.closed.fire(document);
  }
}

/**
 * Does work for the current version of a document. An edit, or the client's cancelling, aborts the
 * signal and fails the request in the way that clients expect and do not show.
 */
export async function unlessEdited<T>(
  { outdated }: OpenDocument,
  work: (signal: AbortSignal) => Promise<T>,
  token: lsp.CancellationToken = lsp.CancellationToken.None,
): Promise<T> {
  const cancelled = signalOf(token);
  const result = await work(AbortSignal.any([outdated.signal, cancelled]));
  const { ContentModified, RequestCancelled } = lsp.LSPErrorCodes;
  if (cancelled.aborted) throw new lsp.ResponseError(RequestCancelled, 'It was cancelled.');
  if (!outdated.signal.aborted) return result;
  throw new lsp.ResponseError(ContentModified, 'The text changed in the meantime.');
}

export function signalOf(token: lsp.CancellationToken): AbortSignal {
  const control = new AbortController();
  if (token.isCancellationRequested) control.abort();
  token.onCancellationRequested(() => control.abort());
  return control.signal;
}
