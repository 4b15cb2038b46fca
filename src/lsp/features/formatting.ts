import { unlessEdited, type OpenDocument } from '../documents';
import type { Feature } from '../session';

export const formatting: Feature = ({ connection, client, documents, language }) => {
  /** Formatting on save would repeat a note for ever. */
  const told = new WeakMap<OpenDocument, string | undefined>();
  connection.onDocumentFormatting(async ({ textDocument }, token) => {
    const document = documents.getSudoku(textDocument);
    if (!document) return null;
    const { text } = document;
    const { edits, warning, note } = await unlessEdited(
      document,
      (signal) => language.tidy(text.whole(), signal),
      token,
    );
    if (warning) client.warn(warning);
    else if (note && note !== told.get(document)) client.say(note);
    told.set(document, note);
    return edits.map((edit) => text.editOf(edit));
  });
  return { documentFormattingProvider: true };
};
