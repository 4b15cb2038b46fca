/** Where the user saves what a command makes. */
import { Uri, window, workspace, type TextDocument } from 'vscode';
import type { Services } from '../services';
import { stemOf } from './files';
import { withoutLinks } from './notices';

export interface FileKind {
  /** As in `SVG image`. */
  readonly name: string;
  /** As in `svg`. */
  readonly ending: string;
}

/** Suggests a file beside the document or, if that is in no folder of the user's, in the workspace. */
export function askForFile(
  { games }: Services,
  { uri, isUntitled }: TextDocument,
  { name, ending }: FileKind,
): Thenable<Uri | undefined> {
  const isPlaced = !isUntitled && !games.holds(uri);
  const folder = isPlaced
    ? Uri.joinPath(uri, '..')
    : (workspace.workspaceFolders?.at(0)?.uri ?? games.homeFolder);
  const defaultUri = folder && Uri.joinPath(folder, `${stemOf(uri)}.${ending}`);
  return window.showSaveDialog({ defaultUri, filters: { [name]: [ending] } });
}

/**
 * A file passed as an argument is overwritten without asking, and could be the puzzle itself. So it
 * must have the expected ending.
 */
export function isOfKind({ path }: Uri, { ending }: FileKind): boolean {
  if (path.toLowerCase().endsWith(`.${ending}`)) return true;
  void window.showWarningMessage(`Nothing was saved: the name of the file must end in .${ending}.`);
  return false;
}

export function writeText(uri: Uri, text: string): Thenable<void> {
  return workspace.fs.writeFile(uri, new TextEncoder().encode(text));
}

/** Says where a file was written. Resolves to the button that was pressed, if any. */
export function announceFile(uri: Uri, ...buttons: string[]): Thenable<string | undefined> {
  return window.showInformationMessage(`Saved as ${withoutLinks(uri.fsPath)}`, ...buttons);
}
