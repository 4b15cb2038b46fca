import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { CheckResult } from '../../src/language/service';
import type { HintResult } from '../../src/play/hint-sessions';
import { compact, matrixOf, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { closeAll, eventually, extension, openFile, until } from './support';

const run = vscode.commands.executeCommand;
const CLASH = withCells(PUZZLE, { r1c9: '7' });

describe('puzzles in other files', () => {
  const block = (info: string, line: string) => `\`\`\`${info}\n${compact(line)}\`\`\`\n`;
  const flagged = ({ uri }: vscode.TextDocument) =>
    vscode.languages
      .getDiagnostics(uri)
      .filter(({ source }) => source === 'sudoku')
      .map(({ range: { start } }) => `${start.line}:${start.character}`);
  before(() => extension().activate());
  afterEach(closeAll);

  it('get squiggles, fixes, hover, a verdict and hints in a Markdown block', async () => {
    const text = `# Notes\n${block('sudoku', CLASH)}${block('sudoku nocheck', CLASH)}`;
    const editor = await openFile(text, 'notes.md');
    const { document } = editor;
    await eventually(() => assert.deepEqual(flagged(document), ['2:1', '2:8']));

    const clash = new vscode.Selection(2, 8, 2, 8);
    editor.selection = clash;
    assert.equal((await run<CheckResult>('sudoku.checkSolution')).verdict, 'conflict');
    // The editor drops a request for fixes when Markdown's own features start up meanwhile.
    const fix = await until(async () => {
      const fixes = await run<vscode.CodeAction[]>(
        'vscode.executeCodeActionProvider',
        document.uri,
        clash,
      );
      return fixes.find(({ title }) => title === 'Clear r1c9');
    });
    await vscode.workspace.applyEdit(fix!.edit!);
    assert.equal(document.getText(), text.replace(CLASH.slice(0, 9), PUZZLE.slice(0, 9)));
    await eventually(() => assert.deepEqual(flagged(document), []));

    const [hover] = await run<vscode.Hover[]>(
      'vscode.executeHoverProvider',
      document.uri,
      clash.start,
    );
    assert.match((hover.contents[0] as vscode.MarkdownString).value, /^r1c9 can be/);
    assert.equal((await run<HintResult>('sudoku.hint')).stage, 'where');
    assert.equal((await run<HintResult>('sudoku.hint')).stage, 'why');
  });

  it('are checked from the moment that a Markdown block is named sudoku', async () => {
    const editor = await openFile(block('sudok', CLASH), 'notes.md');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 8), 'u'));
    await until(() => flagged(editor.document).length === 2);
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 9), ' nocheck'));
    await until(() => flagged(editor.document).length === 0);
  });

  it('are judged by Check Solution in a selection', async () => {
    const [wrong, right] = [CLASH, SOLUTION].map((line) => JSON.stringify(matrixOf(line)));
    const editor = await openFile(`a = ${wrong}\nb = ${right}\n`, 'test.txt');
    const verdictOn = async (line: number, end: number) => {
      editor.selection = new vscode.Selection(line, 4, line, end);
      return (await run<CheckResult>('sudoku.checkSolution')).verdict;
    };
    assert.equal(await verdictOn(0, 4 + wrong.length), 'conflict');
    assert.equal(await verdictOn(1, 4 + right.length), 'solved');
    assert.equal(await verdictOn(1, 4), 'no-file');
    assert.deepEqual(flagged(editor.document), []);
  });
});
