import { window, workspace, type TextDocument, type Uri } from 'vscode';
import { goTo } from '../host/navigation';
import type { Services } from '../services';

/** Shows a text as a new stored game, ready for typing. */
export async function openNewGame(
  services: Services,
  text: string,
  title?: string,
): Promise<TextDocument> {
  const document = await services.games.create(text, title);
  await openGame(services, document.uri);
  return document;
}

/** Shows a file in a tab that the next file does not replace, ready for typing. */
export async function openGame(services: Services, uri: Uri): Promise<void> {
  const document = await workspace.openTextDocument(uri);
  await window.showTextDocument(document, { preview: false });
  await beginTyping(services, document, 0);
}

/** Turns cell typing on, at the first empty cell of the puzzle at a line. */
export async function beginTyping(
  { language, documents, typing }: Services,
  document: TextDocument,
  line: number,
): Promise<void> {
  const puzzle = (await documents.read(document)).puzzleAt(line);
  const start = puzzle && language.firstEmptySpan(puzzle);
  if (start) await goTo(document, start);
  await typing.set(document, true);
}
