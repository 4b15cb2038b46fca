import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { CheckResult } from '../../src/language/service';
import { rate } from '../../src/logic/rating';
import { countEmpty } from '../../src/model/digits';
import type { HintResult } from '../../src/play/hint-sessions';
import { readText } from '../../src/text/reader';
import { gameText } from '../../src/text/write/new-text';
import { EASY, gameOf, HARD, HOSTILE_TITLE } from '../support/rated-puzzles';
import { closeAll, eventually, openFile, overwrite, until } from './support';

const run = vscode.commands.executeCommand;
const hint = () => run<HintResult>('sudoku.hint');
const positionIn = (document: vscode.TextDocument) => readText(document.getText())[0].position;

describe('hints and ratings', () => {
  afterEach(closeAll);

  it('gives a hint in three stages, however fast they are asked for, as one undo step', async () => {
    const { document } = await openFile(EASY);
    const results = await Promise.all([hint(), hint(), hint()]);
    assert.deepEqual(
      results.map(({ stage }) => stage),
      ['where', 'why', 'applied'],
    );
    const { givens, grid } = positionIn(document);
    assert.equal(countEmpty(grid), countEmpty(givens) - 1);
    await run('undo');
    await eventually(() => assert.equal(document.getText(), EASY));
  });

  it('keeps a hint through a comment, and drops it when the position changes', async () => {
    const editor = await openFile(gameText(gameOf(EASY)));
    await hint();
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '# Note\n'));
    assert.equal((await hint()).stage, 'why');
    await overwrite(editor, 12, 0, '3');
    assert.deepEqual(await hint(), {
      stage: 'where',
      message: 'Wrong entry: 1 entry is wrong. Look at box 1.',
    });
    await hint();
    assert.equal((await hint()).message, 'Cleared r1c1.');
    assert.deepEqual(positionIn(editor.document), gameOf(EASY));
  });

  it('explains a solution in the preview, and refuses a puzzle that has none', async () => {
    await openFile(`12345678.${'.'.repeat(8)}9${'.'.repeat(63)}`);
    assert.equal(await run('sudoku.explainSolution'), undefined);
    await openFile(gameText(gameOf(HARD), HOSTILE_TITLE));
    const document = await vscode.workspace.openTextDocument(
      await run<vscode.Uri>('sudoku.explainSolution'),
    );
    assert.equal(document.languageId, 'markdown');
    const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await until(() => tabs().some(({ label }) => label === 'Preview Solution.md'));
    const html = await run<string>('markdown.api.render', document.getText());
    assert.match(html, /XY-Wing.*<svg/s);
    assert.ok(html.includes('&lt;img src=x onerror=alert(1)&gt; [a](command:x) $(bug)</h1>'));
  });

  it('rates a puzzle in Check Solution and in a lens', async () => {
    const { document } = await openFile([HARD, EASY, '.'.repeat(81)].join('\n'));
    const { rating, message } = await run<CheckResult>('sudoku.checkSolution');
    assert.deepEqual(rating, { rating: 4.2, exact: true, level: 'hard', technique: 'XY-Wing' });
    assert.match(message, /Rated 4\.2 \(hard\): XY-Wing\./);
    const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', document.uri, 3);
    assert.deepEqual(
      lenses.map(({ command }) => command?.title),
      [
        'Rated 4.2 (hard): XY-Wing',
        'Rated 1.2 (easy): Hidden Single',
        'Not rated: a rating needs exactly one solution',
      ],
    );
  });

  it('opens a new game of the level asked for, with the cursor on an empty cell', async () => {
    assert.equal(await run('sudoku.newPuzzle', 'trivial'), undefined);
    await run('sudoku.newPuzzle', 'hard');
    const { document, selection } = vscode.window.activeTextEditor!;
    const [{ position, stateText }] = readText(document.getText());
    assert.equal(rate(position)?.level, 'hard');
    const { line, start } = stateText!.spanOf(position.grid.indexOf(0))!;
    assert.deepEqual([selection.active.line, selection.active.character], [line, start]);
  });
});
