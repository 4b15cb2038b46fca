import { languages, SemanticTokensBuilder, SemanticTokensLegend, type Disposable } from 'vscode';
import { LANGUAGE } from '../host/to-vscode';
import type { Services } from '../services';

/** Colours the digits of a list as they come into view. The manifest gives them the grammar's scopes. */
export function listColours({ language, documents }: Services): Disposable[] {
  return [
    languages.registerDocumentRangeSemanticTokensProvider(
      LANGUAGE,
      {
        provideDocumentRangeSemanticTokens(document, range) {
          const { start, end } = document.validateRange(range);
          const { lines } = documents.get(document);
          const tokens = new SemanticTokensBuilder();
          for (const span of language.listDigits(lines, { first: start.line, last: end.line }))
            tokens.push(span.line, span.start, span.end - span.start, 0);
          return tokens.build();
        },
      },
      new SemanticTokensLegend(['sudokuDigit']),
    ),
  ];
}
