// This file's name puts it first, before any test has opened a puzzle.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { PUZZLE, withCells } from '../support/samples';
import { closeAll, extension, openFile, overwrite, until } from './support';

const isCoreLoaded = () => Object.keys(require.cache).some((path) => /parts.core\.js$/.test(path));

describe('activation', () => {
  after(closeAll);

  it('loads the language service only once Markdown has a puzzle', async () => {
    const editor = await openFile('# Sudoku\n\n```js\nsolve();\n```\n\n\n', 'notes.md');
    const { uri } = editor.document;
    await extension().activate();
    await overwrite(editor, 0, 2, 's');
    await vscode.commands.executeCommand('vscode.executeHoverProvider', uri, editor.selection.end);
    await vscode.commands.executeCommand('markdown.api.render', editor.document);
    assert.equal(isCoreLoaded(), false);

    const block = `\`\`\`sudoku\n${withCells(PUZZLE, { r1c9: '7' })}\n\`\`\``;
    await editor.edit((edit) => edit.insert(new vscode.Position(6, 0), block));
    await until(() => vscode.languages.getDiagnostics(uri).length === 2);
    assert.equal(isCoreLoaded(), true);
  });
});
