import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { compact, PUZZLE } from '../support/samples';
import { closeAll, openUntitled, until } from './support';

describe('an untitled document', () => {
  afterEach(closeAll);

  it('keeps the edits made just before it is emptied for a board', async () => {
    const editor = await openUntitled('# Old\n');
    const { document } = editor;
    await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), compact(PUZZLE)));
    await editor.edit((edit) => {
      edit.replace(new vscode.Range(0, 2, 0, 5), 'Sunday');
      edit.insert(new vscode.Position(1, 0), '# Hard\n');
    });
    const typed = document.getText();
    await editor.edit((edit) => edit.delete(new vscode.Range(0, 0, document.lineCount, 0)));
    await vscode.commands.executeCommand('vscode.openWith', document.uri, 'sudoku.board');
    const stored = await until(() =>
      vscode.window.tabGroups.all
        .flatMap(({ tabs }) => tabs.map(({ input }) => input))
        .find(
          (input): input is vscode.TabInputCustom =>
            input instanceof vscode.TabInputCustom && input.uri.scheme !== 'untitled',
        ),
    );
    assert.equal((await vscode.workspace.openTextDocument(stored.uri)).getText(), typed);
  });
});
