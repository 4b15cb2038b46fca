// The editor loads this file into its extension host and calls `run`.
import * as vscode from 'vscode';
import { closeAll, createFile, openFile, until } from '../../test/editor/support';
import { puzzleList } from '../lists';
import { median, report } from '../report';
import { measureClues } from './clues';
import { activationTime, machineAtRest, timeInExtension } from './host';
import { measureKiller } from './killer';
import { measureLargeFile } from './large-file';
import { isFlagged, momentWhen, Typist, typistOfPuzzle, withDuplicate } from './typist';

const EDITS = 100;

export async function run(): Promise<void> {
  const list = puzzleList('17-clue.txt');
  console.log(`VS Code ${vscode.version}`);
  await machineAtRest();
  const uri = await measureFirstFile(list.lines[0]);
  const typist = typistOfPuzzle(await vscode.window.showTextDocument(uri), 0);
  await compareWithJson(typist);
  const { untilPublished, inAll } = await timeInExtension(() => typist.times(EDITS));
  report('in our code, from an edit to its diagnostics', untilPublished / EDITS, 'ms', {
    atMost: 1,
  });
  report('in our code for each edit, with the work that follows', inAll / EDITS, 'ms');
  await closeAll();
  await measureClues();
  await measureKiller();
  await measureLargeFile(list);
}

/** Activation leaves the language service unloaded, so the first squiggle is timed too. */
async function measureFirstFile(puzzle: string): Promise<vscode.Uri> {
  const uri = createFile(`${puzzle}\n\n${withDuplicate(puzzle)}\n`);
  const start = performance.now();
  const [flagged, editor] = await Promise.all([
    momentWhen(() => isFlagged(uri, 2)),
    vscode.window.showTextDocument(uri, { preview: false }),
  ]);
  await editor.edit((edit) => edit.delete(new vscode.Range(1, 0, 3, 0)));
  report('activation, by the host: loading and activating', await activationTime(), 'ms', {
    atMost: 20,
  });
  report("a window's first file: from opening it to its squiggle", flagged - start, 'ms');
  return uri;
}

/** Edits a puzzle and a JSON file by turns, so that a busy moment slows both. */
async function compareWithJson(sudoku: Typist): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.newGroupRight');
  const editor = await openFile('[4, 7, x]\n', 'grid.json');
  await until(() => vscode.languages.getDiagnostics(editor.document.uri).length > 0);
  const json = new Typist(editor, new vscode.Position(0, 7), { right: '9', wrong: 'x' });
  await machineAtRest();
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    ours.push(await sudoku.time());
    theirs.push(await json.time());
  }
  report("edit to diagnostics, VS Code's JSON validation (median)", median(theirs), 'ms');
  report('edit to diagnostics, one puzzle (median)', median(ours), 'ms', {
    atMost: median(theirs),
  });
  await vscode.commands.executeCommand('workbench.action.focusFirstEditorGroup');
}
