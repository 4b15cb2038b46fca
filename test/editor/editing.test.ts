import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { fromLine } from '../../src/model/digits';
import { isSamePosition } from '../../src/model/moves';
import { readText } from '../../src/text/reader';
import { gridText, type Layout } from '../../src/text/write/layouts';
import { compact, game, matrixOf, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { closeAll, eventually, openFile } from './support';

const run = vscode.commands.executeCommand;
const written = (line: string, layout: Layout) => `${gridText(fromLine(line), layout)}\n`;
const activeText = () => vscode.window.activeTextEditor!.document.getText();
/** Sends every key at once, without waiting for the one before. */
const press = (...keys: string[]) => Promise.all(keys.map((key) => run('sudoku.typeInCell', key)));

function moveTo(editor: vscode.TextEditor, line: number, character: number) {
  editor.selection = new vscode.Selection(line, character, line, character);
}

describe('editing', () => {
  afterEach(closeAll);

  it('fills a new empty grid from 81 keys', async () => {
    await run('sudoku.newEmptyGrid');
    await press(...PUZZLE);
    assert.equal(activeText(), written(PUZZLE, 'ruled'));
  });

  it('types into a game after Start Solving, past its givens and despite a clash', async () => {
    await openFile(compact(PUZZLE));
    await run('sudoku.startSolving');
    await press('4', '2', '9', 'Backspace', 'Tab', '6', 'Shift+Tab', '5');
    const state = withCells(PUZZLE, { r1c3: '4', r1c5: '2', r1c6: '5', r1c7: '6' });
    assert.equal(activeText(), game(PUZZLE, state));
  });

  it('types past the end of a short row whose blanks are spaces', async () => {
    const trimmed = (line: string) => written(line, 'spaces').replace(/ +$/gm, '');
    moveTo(await openFile(trimmed(PUZZLE)), 0, 4);
    await run('sudoku.toggleCellTyping');
    await press('.', 'Tab', '6', '.', '3');
    assert.equal(activeText(), trimmed(withCells(PUZZLE, { r1c7: '6', r1c9: '3' })));
  });

  it('types as usual when a key arrives outside a grid', async () => {
    moveTo(await openFile(`# No. \n${compact(PUZZLE)}`), 0, 6);
    await run('sudoku.toggleCellTyping');
    await press('1', '2', 'Backspace', '3');
    await eventually(() => assert.equal(activeText(), `# No. 13\n${compact(PUZZLE)}`));
  });

  it('restores a changed given with a quick fix', async () => {
    const { document } = await openFile(game(PUZZLE, withCells(PUZZLE, { r1c1: '8' })));
    const actions = await run<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      new vscode.Range(11, 0, 11, 0),
      vscode.CodeActionKind.QuickFix.value,
    );
    assert.deepEqual(
      actions.map(({ title }) => title),
      ['Restore the given 4 in r1c1'],
    );
    await vscode.workspace.applyEdit(actions[0].edit!);
    assert.equal(document.getText(), game(PUZZLE));
  });

  it('gives candidates in a hover, until the setting is off', async () => {
    const { document } = await openFile(compact(PUZZLE));
    const hovers = async () =>
      (
        await run<vscode.Hover[]>(
          'vscode.executeHoverProvider',
          document.uri,
          new vscode.Position(0, 2),
        )
      ).map(({ contents }) => (contents[0] as vscode.MarkdownString).value);
    assert.deepEqual(await hovers(), ['r1c3 can be 2, 3, 6 or 8']);
    const settings = vscode.workspace.getConfiguration('sudoku');
    await settings.update('hover.enabled', false, true);
    try {
      assert.deepEqual(await hovers(), []);
    } finally {
      await settings.update('hover.enabled', undefined, true);
    }
  });

  it('formats a document, and keeps its line endings', async () => {
    const tidy = `# Title\n${written(PUZZLE, 'ruled')}`.replaceAll('\n', '\r\n');
    await openFile(tidy.replace('4 7 . |', '4  7 .|').replace('------+-------', '--+-'));
    await run('editor.action.formatDocument');
    await eventually(() => assert.equal(activeText(), tidy));
  });

  it('converts a layout in place', async () => {
    const { document } = await openFile(`${PUZZLE} 7.2\n`);
    await run('sudoku.convertLayout', 'csv');
    assert.equal(document.getText(), `# 7.2\n${written(PUZZLE, 'csv')}`);
  });

  it('converts JSON in a new document', async () => {
    const json = JSON.stringify(matrixOf(PUZZLE));
    const { document } = await openFile(json);
    await run('sudoku.convertLayout', 'ruled');
    assert.equal(activeText(), written(PUZZLE, 'ruled'));
    assert.equal(document.getText(), json);
  });

  it('copies a variant as a link that reads back', async () => {
    const { document } = await openFile(`[Rules]\ndiagonal\n[Puzzle]\n${compact(PUZZLE)}`);
    await run('sudoku.copyAsLink');
    const link = await vscode.env.clipboard.readText();
    assert.match(link, /^https:\/\/sudokupad\.app\//);
    assert.ok(isSamePosition(readText(link)[0].position, readText(document.getText())[0].position));
  });

  it('copies the grid at the cursor as one line', async () => {
    const editor = await openFile(game(PUZZLE, SOLUTION));
    await run('sudoku.copyAsOneLine');
    assert.equal(await vscode.env.clipboard.readText(), PUZZLE);
    moveTo(editor, 12, 0);
    await run('sudoku.copyAsOneLine');
    assert.equal(await vscode.env.clipboard.readText(), SOLUTION);
  });
});
