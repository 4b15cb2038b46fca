import { window, workspace, type TextDocument, type Uri, type ViewColumn } from 'vscode';
import type { Span } from '../../text/problem';
import { goTo } from '../host/navigation';
import { toRange } from '../host/to-vscode';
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
export async function openGame(
  services: Services,
  uri: Uri,
  viewColumn?: ViewColumn,
): Promise<void> {
  const document = await workspace.openTextDocument(uri);
  const start = await startOfPlay(services, document, 0);
  const selection = start && toRange({ ...start, end: start.start });
  await window.showTextDocument(document, { preview: false, selection, viewColumn });
  await services.typing.set(document, true);
}

/** Turns cell typing on, at the first empty cell of the puzzle at a line. */
export async function beginTyping(
  services: Services,
  document: TextDocument,
  line: number,
): Promise<void> {
  const start = await startOfPlay(services, document, line);
  if (start) await goTo(document, start);
  await services.typing.set(document, true);
}

async function startOfPlay(
  { play, documents }: Services,
  document: TextDocument,
  line: number,
): Promise<Span | undefined> {
  const puzzle = (await documents.read(document, line)).puzzleAt(line);
  return puzzle && play.firstEmptySpan(puzzle);
}
