import * as lsp from 'vscode-languageserver';
import type { OutlineEntry } from '../../language/service';
import type { OpenDocument } from '../documents';
import type { Feature, Session } from '../session';

export const outline: Feature = (session) => {
  const { connection, client, language } = session;
  const takesTree = client.can.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  connection.onDocumentSymbol(async ({ textDocument }) => {
    const document = await whenRead(session, textDocument);
    if (!document) return null;
    const symbols = language.outline(document.model).map((entry) => toSymbol(document, entry));
    if (takesTree) return symbols;
    const { uri } = document;
    return symbols.map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
  });
  return { documentSymbolProvider: true };
};

export const folding: Feature = (session) => {
  session.connection.onFoldingRanges(async ({ textDocument }) => {
    const document = await whenRead(session, textDocument);
    const ranges = document ? session.language.foldingRanges(document.model) : [];
    return ranges.map(({ start, end }) => ({ startLine: start, endLine: end }));
  });
  return { foldingRangeProvider: true };
};

async function whenRead(
  { documents, language }: Session,
  id: lsp.TextDocumentIdentifier,
): Promise<OpenDocument | undefined> {
  const document = documents.getSudoku(id);
  if (document) await language.documents.whenRead(document.model);
  return document;
}

function toSymbol(
  { text }: OpenDocument,
  { name, detail, firstLine, lastLine }: OutlineEntry,
): lsp.DocumentSymbol {
  const start = { line: firstLine, character: 0 };
  const range = text.between(start, { line: lastLine, character: text.at(lastLine).length });
  return { name, detail, kind: lsp.SymbolKind.Array, range, selectionRange: { start, end: start } };
}
