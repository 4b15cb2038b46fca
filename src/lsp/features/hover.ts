import * as lsp from 'vscode-languageserver';
import type { Feature } from '../session';

/** What could start a link, an image, a tag, an entity, code, emphasis or a block. */
const MARKUP = /[\\`*_[\]<>&~|#]/g;

export const hover: Feature = ({ connection, client, documents, settings, language }) => {
  const [kind = lsp.MarkupKind.PlainText] = client.can.textDocument?.hover?.contentFormat ?? [];
  const written = (paragraphs: readonly string[]): string =>
    kind === lsp.MarkupKind.Markdown
      ? paragraphs.join('\n\n').replace(MARKUP, '\\$&')
      : paragraphs.join('\n');

  connection.onHover(async ({ textDocument, position }) => {
    const document = documents.get(textDocument);
    if (!document) return null;
    const { 'sudoku.hover.enabled': isEnabled } = await settings.of(document);
    const point = await documents.readTo(document, position);
    const puzzle = document.model.puzzleAt(point.line, point.character);
    if (!puzzle) return null;
    const found = isEnabled ? language.hoverAt(puzzle, point) : undefined;
    // An editor in a terminal cuts a long message off, so this is where all of it can be read.
    const answer = document.answer?.line === puzzle.line ? [document.answer.message] : [];
    const paragraphs = [...(found?.text.split('\n') ?? []), ...answer];
    if (paragraphs.length === 0) return null;
    const range = found && document.text.rangeOf(found.span);
    return { contents: { kind, value: written(paragraphs) }, range };
  });
  return { hoverProvider: true };
};

export const highlights: Feature = ({ connection, documents, language }) => {
  connection.onDocumentHighlight(async ({ textDocument, position }) => {
    const document = documents.getSudoku(textDocument);
    if (!document) return null;
    const point = await documents.readTo(document, position);
    const puzzle = document.model.puzzleAt(point.line, point.character);
    const spans = puzzle ? language.cursorSpans(puzzle, point) : [];
    return spans.map((span) => ({ range: document.text.rangeOf(span) }));
  });
  return { documentHighlightProvider: true };
};
