import * as lsp from 'vscode-languageserver';
import type { Colour } from '../../language/service';
import type { LineRange } from '../../text/puzzle';
import { unlessEdited, type OpenDocument } from '../documents';
import type { Feature } from '../session';

/** Only the protocol's own types, for which every theme has a colour. */
const TOKEN_TYPES: Record<Colour, lsp.SemanticTokenTypes> = {
  given: lsp.SemanticTokenTypes.number,
  entry: lsp.SemanticTokenTypes.string,
  frame: lsp.SemanticTokenTypes.operator,
  section: lsp.SemanticTokenTypes.keyword,
  rule: lsp.SemanticTokenTypes.function,
  title: lsp.SemanticTokenTypes.namespace,
  comment: lsp.SemanticTokenTypes.comment,
};
const LEGEND = { tokenTypes: Object.values(TOKEN_TYPES), tokenModifiers: [] };

export const colours: Feature = ({ connection, client, documents, language }) => {
  const asksForRanges = client.can.textDocument?.semanticTokens?.requests?.range;

  function tokensIn(
    { model, text }: OpenDocument,
    lines: LineRange,
  ): { tokens: lsp.SemanticTokens; isWhole: boolean } {
    const { spans, isWhole } = language.coloursIn(model, lines);
    const builder = new lsp.SemanticTokensBuilder();
    for (const span of spans) {
      const { start, end } = text.rangeOf(span);
      const type = LEGEND.tokenTypes.indexOf(TOKEN_TYPES[span.colour]);
      builder.push(span.line, start.character, end.character - start.character, type, 0);
    }
    return { tokens: builder.build(), isWhole };
  }

  connection.languages.semanticTokens.onRange(async ({ textDocument, range }) => {
    const document = documents.getSudoku(textDocument);
    if (!document) return null;
    const first = document.text.pointAt(range.start).line;
    const view = { first, last: (await documents.readTo(document, range.end)).line };
    // No other request tells what is on screen, and those puzzles are searched first.
    language.documents.scroll(document.model, view);
    return tokensIn(document, view).tokens;
  });

  connection.languages.semanticTokens.on(async ({ textDocument }) => {
    const document = documents.getSudoku(textDocument);
    if (!document) return null;
    await unlessEdited(document, () => language.documents.whenRead(document.model));
    const { tokens, isWhole } = tokensIn(document, { first: 0, last: document.text.count - 1 });
    // Without an answer for the whole text, such a client goes on asking for what is in view.
    return !isWhole && asksForRanges ? null : tokens;
  });

  return { semanticTokensProvider: { legend: LEGEND, range: true, full: true } };
};
