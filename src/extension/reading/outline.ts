import * as vscode from 'vscode';
import type { OutlineEntry } from '../../language/service';
import { LANGUAGE } from '../host/to-vscode';
import type { Services } from '../services';

export function outline({ language, documents }: Services): vscode.Disposable[] {
  return [
    vscode.languages.registerDocumentSymbolProvider(LANGUAGE, {
      provideDocumentSymbols: async (document) =>
        language
          .outline(await documents.whenRead(document))
          .map((entry) => toSymbol(document, entry)),
    }),
    vscode.languages.registerFoldingRangeProvider(LANGUAGE, {
      provideFoldingRanges: async (document) =>
        language
          .foldingRanges(await documents.whenRead(document))
          .map(({ start, end }) => new vscode.FoldingRange(start, end)),
    }),
  ];
}

function toSymbol(
  document: vscode.TextDocument,
  { name, detail, firstLine, lastLine }: OutlineEntry,
): vscode.DocumentSymbol {
  const range = new vscode.Range(firstLine, 0, lastLine, document.lineAt(lastLine).text.length);
  // Symbol pickers would draw `$(bug)` as an icon; a zero-width space keeps it text.
  const plainName = name.replaceAll('$(', '$\u200b(');
  return new vscode.DocumentSymbol(
    plainName,
    detail,
    vscode.SymbolKind.Array,
    range,
    new vscode.Range(range.start, range.start),
  );
}
