import { CompletionItemKind, languages, SnippetString, type Disposable } from 'vscode';
import { LANGUAGE, toRange } from '../host/to-vscode';
import type { Services } from '../services';

export function completion({ language, documents }: Services): Disposable[] {
  return [
    languages.registerCompletionItemProvider(LANGUAGE, {
      provideCompletionItems(document, position) {
        const found = language.completionsAt(documents.get(document).lines, position);
        return found?.items.map(({ label, snippet, description, aliases = [] }) => ({
          label,
          filterText: [label, ...aliases].join(' '),
          kind: CompletionItemKind.Keyword,
          insertText: new SnippetString(snippet),
          detail: description,
          range: toRange(found.span),
        }));
      },
    }),
  ];
}
