import * as lsp from 'vscode-languageserver';
import type { Feature } from '../session';

/** A snippet's `$0`, or its `${1:6}` with the text that it starts out as. */
const TAB_STOP = /\$\d|\$\{\d:([^}]*)\}/g;

export const completion: Feature = ({ connection, client, documents, language }) => {
  const takesSnippets = client.can.textDocument?.completion?.completionItem?.snippetSupport;
  connection.onCompletion(({ textDocument, position }) => {
    const text = documents.getSudoku(textDocument)?.text;
    const found = text && language.completionsAt(text, text.pointAt(position));
    return found?.items.map(({ label, snippet, description, aliases = [] }) => ({
      label,
      filterText: [label, ...aliases].join(' '),
      kind: lsp.CompletionItemKind.Keyword,
      detail: description,
      insertTextFormat: lsp.InsertTextFormat[takesSnippets ? 'Snippet' : 'PlainText'],
      textEdit: text && {
        range: text.rangeOf(found.span),
        newText: takesSnippets ? snippet : snippet.replace(TAB_STOP, '$1'),
      },
    }));
  });
  return { completionProvider: { triggerCharacters: ['['] } };
};
