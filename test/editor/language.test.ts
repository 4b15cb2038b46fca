import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, eventually, openFile, openUntitled } from './support';

describe('the sudoku language', () => {
  afterEach(closeAll);

  for (const ending of ['sudoku', 'sdk', 'sdm', 'sdx', 'opensudoku']) {
    it(`claims .${ending} files`, async () => {
      const { document } = await openFile('', `puzzle.${ending}`);
      assert.equal(document.languageId, 'sudoku');
    });
  }

  it('toggles a comment', async () => {
    const { document } = await openUntitled('47.9.....');
    // The editor reads the language's configuration some time after it opens the first file.
    await eventually(async () => {
      await vscode.commands.executeCommand('editor.action.commentLine');
      assert.equal(document.getText(), '# 47.9.....');
    });
  });

  it('starts a new row at the margin, as leading spaces may be blanks', async () => {
    const { document } = await openUntitled('    1  8 ');
    await vscode.commands.executeCommand('cursorBottom');
    await vscode.commands.executeCommand('type', { text: '\n' });
    await eventually(() => assert.equal(document.lineCount, 2));
    assert.deepEqual([document.lineAt(0).text, document.lineAt(1).text], ['    1  8 ', '']);
  });

  it("keeps trailing spaces on save, in spite of the user's general setting", async () => {
    const files = vscode.workspace.getConfiguration('files');
    await files.update('trimTrailingWhitespace', true, vscode.ConfigurationTarget.Global);
    const editor = await openFile('7 9   \n');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '4'));
    await editor.document.save();
    await files.update('trimTrailingWhitespace', undefined, vscode.ConfigurationTarget.Global);
    assert.equal(editor.document.getText(), '47 9   \n');
  });

  it('has a snippet for an empty grid', async () => {
    const { document } = await openUntitled('');
    await vscode.commands.executeCommand('editor.action.insertSnippet', { name: 'Empty grid' });
    await eventually(() => assert.equal(document.getText().match(/\./g)?.length, 81));
  });
});
