import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import type { CheckResult } from '../../src/language/service';
import { toLine } from '../../src/model/digits';
import { readText } from '../../src/text/reader';
import { compact, game, OTHER, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { closeAll, createFile, openFile, openUntitled, overwrite, until } from './support';

const run = vscode.commands.executeCommand;
const check = () => run<CheckResult>('sudoku.checkSolution');
const moveTo = (editor: vscode.TextEditor, line: number) =>
  (editor.selection = new vscode.Selection(line, 0, line, 0));

describe('Check Solution', () => {
  afterEach(closeAll);

  it('judges the unsaved text', async () => {
    const editor = await openFile(compact(SOLUTION));
    assert.equal((await check()).verdict, 'solved');
    for (const [char, verdict, words] of [
      ['1', 'conflict', /^Row 3 holds two 1s and no 3, and so do column 5 and box 2\.$/],
      ['.', 'incomplete', /1 cell is empty\. It can be completed in exactly one way/],
      ['o', 'unreadable', /line 3, column 5/],
    ] as const) {
      await overwrite(editor, 2, 4, char);
      const result = await check();
      assert.equal(result.verdict, verdict);
      assert.match(result.message, words);
    }
  });

  it('counts wrong entries without marking them', async () => {
    const { document } = await openFile(game(PUZZLE, withCells(PUZZLE, { r1c3: '2' })));
    const { verdict, solutions, wrongEntries } = await check();
    assert.deepEqual(
      [verdict, solutions, wrongEntries, vscode.languages.getDiagnostics(document.uri)],
      ['dead-end', 1, 1, []],
    );
  });

  it('judges the puzzle under the cursor, names it by line, and counts the file', async () => {
    moveTo(await openFile(`${PUZZLE}\n# [a](command:x)\n${SOLUTION}\n${PUZZLE}5\n`), 2);
    const { verdict, message } = await check();
    assert.equal(verdict, 'solved');
    assert.match(
      message,
      /^Puzzle on line 3: Congratulations.* 3 puzzles: 1 unreadable, 1 solved and 1 incomplete\.$/,
    );
    assert.doesNotMatch(message, /command:/);
  });

  it('says what to do without a Sudoku file', async () => {
    await openUntitled('hello', 'plaintext');
    const { verdict, message } = await check();
    assert.deepEqual([verdict, message.includes('Change Language Mode')], ['no-file', true]);
  });

  it('names the command line for a file that extensions are not shown', async () => {
    await run('vscode.open', createFile(`${PUZZLE}\n`.repeat(660_000)));
    assert.match((await check()).message, /too large .* "sudoku check"/);
  });
});

describe('Start Solving', () => {
  afterEach(closeAll);

  it('makes a game in place, with the cursor on the first empty cell', async () => {
    const editor = await openFile(`# Mine\n${compact(PUZZLE)}`);
    await run('sudoku.startSolving');
    assert.equal(editor.document.getText(), `# Mine\n${game(PUZZLE)}`);
    await until(() =>
      vscode.window.activeTextEditor!.selection.active.isEqual(new vscode.Position(12, 2)),
    );
  });

  it('does not lock givens that clash', async () => {
    const { document } = await openFile(compact(withCells(PUZZLE, { r1c3: '4' })));
    await run('sudoku.startSolving');
    assert.equal(document.version, 1);
  });

  it('plays a puzzle of a collection as a stored game', async () => {
    const editor = await openFile(`${OTHER}\n${PUZZLE}\n`);
    moveTo(editor, 1);
    await run('sudoku.startSolving');
    const { document } = vscode.window.activeTextEditor!;
    assert.deepEqual(
      [
        dirname(document.uri.fsPath),
        document.getText().replaceAll(' ', ''),
        editor.document.isDirty,
      ],
      [vscode.workspace.getConfiguration('sudoku').get('gamesFolder'), game(PUZZLE), false],
    );
  });
});

describe('Solve', () => {
  afterEach(closeAll);

  it('writes the solution as entries, in one undo step', async () => {
    const { document } = await openFile(compact(PUZZLE));
    await run('sudoku.solve');
    assert.equal(document.getText(), game(PUZZLE, SOLUTION));
    await run('undo');
    await until(() => document.getText() === compact(PUZZLE));
  });

  it('solves a killer that has no grid', async () => {
    const cages = ['1 r1c1', '5 r1c2 r1c3', '2 r1c2', '3 r2c1', '1 r2c3', '2 r3c1', '4 r3c3'];
    const { document } = await openFile(
      `[Rules]\nsize 4\ncage ${cages.join('\ncage ')}\ncage 1 r3c2\n`,
    );
    await run('sudoku.solve');
    assert.equal(toLine(readText(document.getText())[0].position.grid), '1234341221434321');
  });

  it('changes nothing in a file that is read-only for now', async () => {
    const { document } = await openFile(compact(PUZZLE));
    await run('workbench.action.files.setActiveEditorReadonlyInSession');
    await run('sudoku.solve');
    await run('sudoku.convertLayout', 'csv');
    assert.equal(document.getText(), compact(PUZZLE));
  });

  it('changes nothing if there is no solution', async () => {
    const { document } = await openFile(compact(withCells(PUZZLE, { r1c3: '2' })));
    await run('sudoku.solve');
    assert.equal(document.version, 1);
  });
});

describe('the outline', () => {
  afterEach(closeAll);

  it('lists and folds puzzles by title, which stays plain text', async () => {
    const title = '<img src=x onerror=alert(1)> [a](command:x) $(bug)';
    const { document } = await openFile(`Grid 01\n${compact(PUZZLE)}# ${title}\n${compact(OTHER)}`);
    const symbols = await run<vscode.DocumentSymbol[]>(
      'vscode.executeDocumentSymbolProvider',
      document.uri,
    );
    assert.deepEqual(
      symbols.map(({ name }) => name),
      ['Grid 01', title.replace('$(', '$\u200b(')],
    );
    const folds = await run<vscode.FoldingRange[]>(
      'vscode.executeFoldingRangeProvider',
      document.uri,
    );
    assert.deepEqual(
      folds.map(({ start, end }) => [start, end]),
      [
        [0, 9],
        [10, 19],
      ],
    );
  });
});
