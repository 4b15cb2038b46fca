import { TabInputCustom, TabInputText, window, type Tab, type Uri } from 'vscode';

export function fileNameOf({ path }: Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The file's name without its ending. */
export function stemOf(uri: Uri): string {
  return fileNameOf(uri).replace(/(?<=.)\.[^.]*$/, '');
}

/** The tabs that show a file, as text or on a board. */
export function tabsOf(uri: Uri): Tab[] {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(
      ({ input }) =>
        (input instanceof TabInputText || input instanceof TabInputCustom) &&
        input.uri.toString() === uri.toString(),
    );
}
