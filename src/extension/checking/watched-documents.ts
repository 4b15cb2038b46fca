import * as vscode from 'vscode';
import { LANGUAGE } from '../host/to-vscode';
import { deferred } from '../host/deferred';
import { mayAddBlock, mayHaveBlocks } from '../markdown/blocks';
import { Deletions } from './deletions';

interface Listener {
  /** The document should have its problems shown from now on. */
  show(document: vscode.TextDocument): void;
  hide(document: vscode.TextDocument): void;
}

/**
 * Tells which documents should have their problems shown. The editor keeps a document open for
 * minutes after its tab has closed or its file is gone, so `onDidCloseTextDocument` is not enough.
 */
export function watchDocuments(listener: Listener): vscode.Disposable[] {
  const shown = new Map<vscode.TextDocument, vscode.Disposable | undefined>();
  const show = (document: vscode.TextDocument): void => {
    if (shown.has(document) || (document.languageId !== LANGUAGE && !mayHaveBlocks(document)))
      return;
    // The editor's own Markdown support opens files that no tab shows, even just after one closed.
    const isUnseen = document.languageId !== LANGUAGE && !documentsIn(allTabs()).includes(document);
    if (isUnseen || isOldVersion(document.uri)) return;
    shown.set(document, deletions.watch(document.uri));
    listener.show(document);
  };
  const hide = (document: vscode.TextDocument): void => {
    shown.get(document)?.dispose();
    if (shown.delete(document)) listener.hide(document);
  };
  /**
   * Checks first, since a file that is replaced, as by an atomic save, is also reported deleted.
   */
  const hideIfGone = (deleted: vscode.Uri): void => {
    for (const document of shown.keys()) {
      if (`${document.uri.toString()}/`.startsWith(`${deleted.toString()}/`))
        vscode.workspace.fs.stat(document.uri).then(undefined, () => hide(document));
    }
  };
  const deletions = new Deletions(hideIfGone);
  const documentsIn = (tabs: readonly vscode.Tab[]): vscode.TextDocument[] => {
    const uris = tabs.map(uriOf);
    return vscode.workspace.textDocuments.filter(({ uri }) => uris.includes(uri.toString()));
  };
  // Whatever activated the extension, such as a command, need not wait for every open file.
  const start = deferred(() => vscode.workspace.textDocuments.forEach(show));
  start.request();
  return [
    start,
    vscode.workspace.onDidOpenTextDocument(show),
    vscode.workspace.onDidSaveTextDocument(show),
    vscode.workspace.onDidChangeTextDocument((event) => {
      const { document, contentChanges } = event;
      if (contentChanges.length === 0 || shown.has(document)) return;
      const mayHavePuzzles = document.languageId === LANGUAGE || mayAddBlock(event);
      if (mayHavePuzzles && documentsIn(allTabs()).includes(document)) show(document);
    }),
    vscode.workspace.onDidCloseTextDocument(hide),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      const open = documentsIn(allTabs());
      documentsIn(closed)
        .filter((document) => !open.includes(document))
        .forEach(hide);
      documentsIn(opened).forEach(show);
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(hideIfGone)),
    deletions,
    new vscode.Disposable(() => [...shown.keys()].forEach(hide)),
  ];
}

function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

function uriOf({ input }: vscode.Tab): string | undefined {
  if (input instanceof vscode.TabInputTextDiff) return input.modified.toString();
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri.toString()
    : undefined;
}

/** Source control serves a file's old versions as read-only documents with no tab of their own. */
function isOldVersion(uri: vscode.Uri): boolean {
  if (uri.scheme === 'git') return true;
  if (
    ['file', 'untitled'].includes(uri.scheme) ||
    vscode.workspace.fs.isWritableFileSystem(uri.scheme)
  )
    return false;
  return !allTabs().some(
    (tab) => !(tab.input instanceof vscode.TabInputTextDiff) && uriOf(tab) === uri.toString(),
  );
}
