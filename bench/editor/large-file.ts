import * as vscode from 'vscode';
import { closeAll, createFile } from '../../test/editor/support';
import type { PuzzleList } from '../lists';
import { median, report } from '../report';
import { liveHeapBytes, type Strain, strainOf } from './host';
import { duplicateFor, isFlagged, momentWhen, typistOfPuzzle } from './typist';

const EDITS = 50;
const MOST_EDITS_WHILE_SOLVING = 1000;
const AMBIGUOUS = '123456789'.padEnd(81, '.');
const MB = 1e6;

/**
 * Opens the list and types in its middle, while it is being solved and after. Each end gets a
 * duplicate and an ambiguous puzzle, whose diagnostics show how far reading and solving have come.
 */
export async function measureLargeFile(list: PuzzleList, onePuzzleEditTime: number): Promise<void> {
  const clash = withDuplicate(list.lines[0]);
  const lines = [clash, AMBIGUOUS, ...list.lines, AMBIGUOUS, clash];
  const last = lines.length - 1;
  const text = lines.join('\n');
  console.log(`\n${list.name}, ${list.lines.length.toLocaleString('en-US')} puzzles`);
  await reportPlainText(text);

  const uri = createFile(text);
  const heapBefore = await liveHeapBytes();
  const reportStrain = (phase: string, { longestBlockMs, peakHeapBytes }: Strain): void => {
    report(`${phase}: longest block of the host`, longestBlockMs, 'ms', { atMost: 50 });
    report(`${phase}: peak growth of the heap`, (peakHeapBytes - heapBefore) / MB, 'MB', {
      atMost: 100,
    });
  };
  const reportEdits = (phase: string, times: number[]): void => {
    report(`${phase}: edit to diagnostics (median of ${times.length})`, median(times), 'ms');
    report(`${phase}: against one puzzle`, median(times) / onePuzzleEditTime, 'times', {
      atMost: 3,
    });
  };

  const start = performance.now();
  const read = momentWhen(() => isFlagged(uri, last));
  const shown = vscode.window.showTextDocument(uri);
  const opening = await strainOf(async () => {
    const [first] = await Promise.all([momentWhen(() => isFlagged(uri, 0)), shown]);
    report('opening: first diagnostics', first - start, 'ms', { atMost: 1000 });
  });
  reportStrain('opening', opening);

  const typist = typistOfPuzzle(await shown, last >> 1);
  const isSolved = (): boolean =>
    [1, last - 1].every((line) => isFlagged(uri, line, vscode.DiagnosticSeverity.Information));
  const times: number[] = [];
  const solving = await strainOf(async () => {
    while (!isSolved() && times.length < MOST_EDITS_WHILE_SOLVING) times.push(await typist.time());
    report('solving: last line read, from opening', (await read) - start, 'ms');
    report('solving: done, from opening', (await momentWhen(isSolved)) - start, 'ms');
  });
  if (times.length === 0) {
    console.log('solving: not measured, as it was over before the first edit');
  } else {
    reportEdits('solving', times);
    reportStrain('solving', solving);
  }

  const solved = await strainOf(async () => reportEdits('solved', await typist.times(EDITS)));
  reportStrain('solved', solved);
  report('solved: heap kept, with the text', ((await liveHeapBytes()) - heapBefore) / MB, 'MB');
  await closeAll();
}

/** What the editor itself takes to hand such a file to its extension host. */
async function reportPlainText(text: string): Promise<void> {
  const uri = createFile(text, 'list.txt');
  const start = performance.now();
  const { longestBlockMs } = await strainOf(async () => vscode.window.showTextDocument(uri));
  report('as plain text, without us: opening', performance.now() - start, 'ms');
  report('as plain text, without us: longest block of the host', longestBlockMs, 'ms');
  await closeAll();
}

function withDuplicate(puzzle: string): string {
  const { index, digit } = duplicateFor(puzzle);
  return puzzle.slice(0, index) + digit + puzzle.slice(index + 1);
}
