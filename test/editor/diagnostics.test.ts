import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { readText } from '../../src/text/reader';
import { corpusPath, describeWithCorpus } from '../support/corpus';
import { AMBIGUOUS, compact, game, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { closeAll, eventually, openFile, openUntitled, overwrite, until } from './support';

const CLASH = compact(withCells(PUZZLE, { r1c8: '7' }));
const CLASHES = ['1:2 duplicate', '1:8 duplicate'];

const problemsOf = ({ uri }: { uri: vscode.Uri }) =>
  vscode.languages
    .getDiagnostics(uri)
    .map(({ range, code }) => `${range.start.line + 1}:${range.start.character + 1} ${code}`);
const shows = (document: { uri: vscode.Uri }, expected: string[]) =>
  eventually(() => assert.deepEqual(problemsOf(document), expected));

/** The editor's watcher starts late, and says nothing of a file that comes and goes at once. */
async function watcherKnows(folder: string) {
  const watcher = vscode.workspace.createFileSystemWatcher('**/marker-*');
  let [isSeen, markers] = [false, 0];
  watcher.onDidCreate(({ fsPath }) => (isSeen ||= dirname(fsPath) === folder));
  await until(() => isSeen || writeFileSync(join(folder, `marker-${markers++}`), ''));
  watcher.dispose();
}

async function withSetting(name: string, value: boolean, body: () => Promise<void>) {
  const settings = vscode.workspace.getConfiguration('sudoku');
  await settings.update(name, value, true);
  await body().finally(() => settings.update(name, undefined, true));
}

describe('diagnostics', () => {
  afterEach(closeAll);

  it('underline a mistyped cage, and mend it', async () => {
    const text = (sum: number) =>
      `[Rules]\ncage ${sum} r1c1 r1c2\n[Puzzle]\n..34\n3412\n2143\n4321`;
    const { document } = await openUntitled(text(4));
    await shows(document, ['2:1 no-solution']);
    const [fix] = await vscode.commands.executeCommand<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      new vscode.Range(1, 0, 1, 0),
      vscode.CodeActionKind.QuickFix.value,
    );
    assert.equal(fix.title, 'Change 4 to 3');
    await vscode.workspace.applyEdit(fix.edit!);
    assert.equal(document.getText(), text(3));
    await shows(document, []);
  });

  it('follow each edit of an untitled document', async () => {
    const editor = await openUntitled(compact(PUZZLE));
    await overwrite(editor, 0, 7, '7');
    await shows(editor.document, CLASHES);
    const [first] = vscode.languages.getDiagnostics(editor.document.uri);
    assert.deepEqual(
      [
        first.source,
        first.severity,
        first.message,
        first.range.end.character,
        first.relatedInformation![0].location.range.start.character,
      ],
      ['sudoku', vscode.DiagnosticSeverity.Error, '7 is repeated in row 1.', 2, 7],
    );
    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), '# one\n# two\n');
      edit.insert(new vscode.Position(9, 0), `\n${CLASH}`);
    });
    await shows(
      editor.document,
      ['3:2', '3:8', '13:2', '13:8'].map((place) => `${place} duplicate`),
    );
    await overwrite(editor, 2, 7, '.');
    await shows(editor.document, ['13:2 duplicate', '13:8 duplicate']);
  });

  it('go when the tab closes, and return with it', async () => {
    const { document } = await openFile(CLASH);
    await shows(document, CLASHES);
    await closeAll();
    await shows(document, []);
    await vscode.window.showTextDocument(document.uri);
    await shows(document, CLASHES);
  });

  it('go when the file is deleted, by the editor or by another program', async () => {
    const inEditor = (uri: vscode.Uri) => {
      const edit = new vscode.WorkspaceEdit();
      edit.deleteFile(uri);
      return vscode.workspace.applyEdit(edit);
    };
    const outside = (uri: vscode.Uri) => rmSync(uri.fsPath);
    const withItsFolder = (uri: vscode.Uri) => rmSync(dirname(uri.fsPath), { recursive: true });
    for (const remove of [inEditor, outside, withItsFolder]) {
      const { document } = await openFile(CLASH);
      await shows(document, CLASHES);
      await watcherKnows(dirname(document.uri.fsPath));
      await remove(document.uri);
      await shows(document, []);
    }
  });

  it('come and go with the language of any file', async () => {
    const { document } = await openFile(CLASH, 'notes.txt');
    await shows(await vscode.languages.setTextDocumentLanguage(document, 'sudoku'), CLASHES);
    await shows(await vscode.languages.setTextDocumentLanguage(document, 'plaintext'), []);
  });

  it('are not doubled by a git diff', async () => {
    const { document } = await openFile(CLASH);
    const cwd = vscode.Uri.joinPath(document.uri, '..').fsPath;
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd,
      });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Add a puzzle');
    const api = (await vscode.extensions.getExtension('vscode.git')!.activate()).getAPI(1);
    await eventually(async () => assert.ok(await api.openRepository(vscode.Uri.file(cwd))));
    const old = api.toGitUri(document.uri, 'HEAD');
    await vscode.commands.executeCommand('vscode.diff', old, document.uri);
    const oldDocument = await vscode.workspace.openTextDocument(old);
    assert.deepEqual([oldDocument.languageId, oldDocument.getText()], ['sudoku', CLASH]);
    await shows(document, CLASHES);
    assert.deepEqual(problemsOf(oldDocument), []);
  });

  it('are capped in a large collection, with a line about the rest', async () => {
    const { document } = await openFile(`${CLASH}\n`.repeat(2000));
    await eventually(() =>
      assert.match(
        vscode.languages.getDiagnostics(document.uri).at(-1)!.message,
        /^3,501 more problems/,
      ),
    );
    assert.equal(problemsOf(document).length, 500);
  });

  it("include the worker's findings, unless the setting is off", async () => {
    const { document } = await openFile(
      `${AMBIGUOUS}\n${PUZZLE}\n${withCells(PUZZLE, { r1c3: '2' })}\n`,
    );
    await eventually(() =>
      assert.deepEqual(
        problemsOf(document).map((problem) => problem.replace(/:\d+/, '')),
        ['1 many-solutions', '3 no-solution'],
      ),
    );
    await withSetting('diagnostics.solutions', false, () => shows(document, []));
  });

  it('show mistakes by a setting, each until its cell changes', async () => {
    const editor = await openFile(game(PUZZLE, withCells(PUZZLE, { r1c3: '2' })));
    await withSetting('diagnostics.mistakes', true, async () => {
      await shows(editor.document, ['12:3 mistake']);
      await overwrite(editor, 11, 2, SOLUTION[2]);
      await shows(editor.document, []);
    });
  });

  describeWithCorpus('in public files', () => {
    for (const number of ['01', '03', '08', '09', '10', '12', '17', '19']) {
      it(`underline a duplicate typed into file ${number}`, async () => {
        const entries = JSON.parse(readFileSync(corpusPath('files/public.json'), 'utf8')) as {
          file: string;
          givens: string[];
        }[];
        const {
          file,
          givens: [givens],
        } = entries.find(({ file }) => file.startsWith(`public/${number}-`))!;
        const editor = await openFile(readFileSync(corpusPath('files', file)));
        const errors = () =>
          vscode.languages
            .getDiagnostics(editor.document.uri)
            .filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
        assert.deepEqual(errors(), []);
        const digit = givens.match(/\d/)![0];
        const { line, start } = readText(editor.document.getText())[0].givensText.spanOf(
          givens.indexOf('.'),
        )!;
        await overwrite(editor, line, start, digit);
        await eventually(() =>
          assert.ok(
            errors().some(({ range }) =>
              range.isEqual(new vscode.Range(line, start, line, start + 1)),
            ),
          ),
        );
        assert.ok(
          errors().length >= 2 &&
            errors().every(({ range }) => editor.document.getText(range) === digit),
        );
      });
    }
  });
});
