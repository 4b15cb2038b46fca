import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { AMBIGUOUS, compact, PUZZLE, SOLUTION } from '../support/samples';
import { closeAll, openFile, until } from './support';

const run = vscode.commands.executeCommand;

describe('setting a puzzle', () => {
  const found = ({ uri }: vscode.TextDocument, wanted: string) =>
    vscode.languages.getDiagnostics(uri).filter(({ code }) => code === wanted);
  async function fix(document: vscode.TextDocument, { range }: vscode.Diagnostic, title: RegExp) {
    const actions = await run<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      range,
      undefined,
      9,
    );
    const { command, arguments: args = [] } = actions.find((one) =>
      title.test(one.title),
    )!.command!;
    await run(command, ...args);
  }
  afterEach(closeAll);

  it('fades redundant clues, and removes them', async () => {
    const { document } = await openFile(compact(SOLUTION.slice(0, 18) + PUZZLE.slice(18)));
    assert.match(await run<string>('sudoku.showRedundantClues'), /clues are redundant/);
    const [faded] = found(document, 'redundant-clue');
    assert.deepEqual(faded.tags, [vscode.DiagnosticTag.Unnecessary]);
    await fix(document, faded, /until none/);
    assert.deepEqual(found(document, 'redundant-clue'), []);
    assert.match(await run<string>('sudoku.showRedundantClues'), /^No clue is redundant/);
  });

  it('gives true candidates in the hover, and adds a clue to make one solution', async () => {
    const { document } = await openFile(compact(AMBIGUOUS));
    await run('sudoku.showRedundantClues');
    const blank = document.positionAt(document.getText().indexOf('.'));
    await until(async () => {
      const hovers = await run<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, blank);
      const texts = hovers.flatMap(({ contents }) => contents as vscode.MarkdownString[]);
      return texts.some(({ value }) => value.includes('True candidates'));
    });
    await fix(document, await until(() => found(document, 'many-solutions')[0]), /^Add clues/);
    assert.equal(document.getText().match(/\./g)!.length, 3);
    assert.equal((await run<{ solutions: number }>('sudoku.checkSolution')).solutions, 1);
  });
});
