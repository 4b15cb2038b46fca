import {
  commands,
  languages,
  Position,
  ViewColumn,
  window,
  workspace,
  WorkspaceEdit,
  type TextDocument,
} from 'vscode';

export const VIEW_TYPE = 'sudoku.board';

/**
 * Opens a new board. Some versions of VS Code empty an untitled document and close its text
 * editors when a custom editor opens on it, so its language, text and editor are put back.
 */
export async function showBoard(
  document: TextDocument,
  viewColumn: ViewColumn.Active | ViewColumn.Beside,
): Promise<void> {
  const { uri, languageId } = document;
  const text = document.isUntitled ? document.getText() : '';
  const textColumn = window.tabGroups.activeTabGroup.viewColumn;
  await commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, { viewColumn, preview: false });
  const now = await workspace.openTextDocument(uri);
  if (text === '' || now.getText() !== '') return;

  const edit = new WorkspaceEdit();
  edit.insert(uri, new Position(0, 0), text);
  const restored = await languages.setTextDocumentLanguage(now, languageId);
  if (viewColumn === ViewColumn.Beside) {
    const hasLostItsGroup = window.tabGroups.activeTabGroup.viewColumn === textColumn;
    await window.showTextDocument(restored, {
      viewColumn: hasLostItsGroup ? ViewColumn.Beside : textColumn,
      preserveFocus: true,
    });
  }
  await workspace.applyEdit(edit);
}
