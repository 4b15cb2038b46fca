import * as vscode from 'vscode';
import { closeAll, createFile, openFile, overwrite } from '../../test/editor/support';
import type { PuzzleList } from '../lists';
import { median, report } from '../report';
import { liveHeapBytes, machineAtRest, strainOf } from './host';
import { isFlagged, momentWhen, typistOfPuzzle, withDuplicate } from './typist';

const EDITS = 50;
const FIRST_EDITS = 5;
const NEAR_THE_TOP = 10;
const AMBIGUOUS = '123456789'.padEnd(81, '.');
const MB = 1e6;

interface Subject {
  readonly lines: readonly string[];
  readonly onePuzzleEditTime: number;
}

/** Each end gets a duplicate and an ambiguous puzzle, whose diagnostics show how far the work is. */
export async function measureLargeFile(list: PuzzleList): Promise<void> {
  const clash = withDuplicate(list.lines[0]);
  const lines = [clash, AMBIGUOUS, ...list.lines, AMBIGUOUS, clash];
  console.log(`\n${list.name}, ${list.lines.length.toLocaleString('en-US')} puzzles`);
  await measurePlainText(lines);
  for (const measure of [measureOpening, measureSolving]) {
    await closeAll();
    await measure({ lines, onePuzzleEditTime: await editTimeOf(list.lines[0]) });
  }
  await closeAll();
}

/** Taken just before each comparison, as a shared machine's speed changes by the minute. */
async function editTimeOf(puzzle: string): Promise<number> {
  const typist = typistOfPuzzle(await openFile(`${puzzle}\n`), 0);
  await machineAtRest();
  const time = median(await typist.times(EDITS));
  report(`one puzzle: edit to diagnostics (median of ${EDITS})`, time, 'ms');
  await closeAll();
  return time;
}

/** What the editor itself takes over such a file, without even colouring it. */
async function measurePlainText(lines: readonly string[]): Promise<void> {
  const uri = createFile(lines.join('\n'), 'list.txt');
  await liveHeapBytes();
  await machineAtRest();
  const start = performance.now();
  const shown = vscode.window.showTextDocument(uri);
  const { longestBlockMs } = await strainOf(async () => shown);
  const opened = performance.now();
  report('as plain text, without us: opening', opened - start, 'ms');
  report('as plain text, without us: longest block of the host', longestBlockMs, 'ms');
  for (let edit = 1; edit <= FIRST_EDITS; edit++)
    await overwrite(await shown, NEAR_THE_TOP, 0, String(edit));
  const mean = (performance.now() - opened) / FIRST_EDITS;
  report(`as plain text, without us: first edits (mean of ${FIRST_EDITS})`, mean, 'ms');
}

/** Types from the moment that the file shows, while it is coloured and not yet read; then at rest. */
async function measureOpening(subject: Subject): Promise<void> {
  const { lines } = subject;
  const uri = createFile(lines.join('\n'));
  const heapBefore = await liveHeapBytes();
  await machineAtRest();
  const start = performance.now();
  const read = momentWhen(() => isFlagged(uri, lines.length - 1));
  const shown = vscode.window.showTextDocument(uri);
  const opening = await strainOf(async () => {
    const [first] = await Promise.all([momentWhen(() => isFlagged(uri, 0)), shown]);
    report('opening: first diagnostics', first - start, 'ms', { atMost: 1000 });
  });
  report('opening: longest block of the host', opening.longestBlockMs, 'ms', { atMost: 50 });

  const atTop = typistOfPuzzle(await shown, NEAR_THE_TOP);
  const early = await reportTyping('just opened', subject, () => atTop.times(EDITS));
  const paused = performance.now();
  const rest = await strainOf(async () => {
    report('after that typing: last line read', Math.max(0, (await read) - paused), 'ms');
    report('after that typing: all solved', (await whenSolved(uri, lines)) - paused, 'ms');
  });
  report('after that typing: longest block of the host', rest.longestBlockMs, 'ms', { atMost: 50 });

  const inMiddle = typistOfPuzzle(await shown, lines.length >> 1);
  await machineAtRest();
  const late = await reportTyping('at rest', subject, () => inMiddle.times(EDITS));
  const peak = Math.max(opening.peakHeapBytes, early, rest.peakHeapBytes, late) - heapBefore;
  report("the host's heap: peak growth, with garbage", peak / MB, 'MB', { atMost: 100 });
  report("the host's heap: kept, with the text", ((await liveHeapBytes()) - heapBefore) / MB, 'MB');
}

/** The search by itself: it is turned on once the editor has done opening the file. */
async function measureSolving(subject: Subject): Promise<void> {
  const { lines } = subject;
  const search = (on: boolean): Thenable<void> =>
    vscode.workspace.getConfiguration('sudoku').update('diagnostics.solutions', on, true);
  await search(false);
  const uri = createFile(lines.join('\n'));
  const typist = typistOfPuzzle(await vscode.window.showTextDocument(uri), lines.length >> 1);
  await machineAtRest();
  await search(true);
  await reportTyping('solving', subject, () => typist.times(EDITS));
  await whenSolved(uri, lines);
}

/** Gives the peak of the heap, in bytes. */
async function reportTyping(
  phase: string,
  { onePuzzleEditTime }: Subject,
  type: () => Promise<number[]>,
): Promise<number> {
  let times: number[] = [];
  const { longestBlockMs, peakHeapBytes } = await strainOf(async () => (times = await type()));
  report(`${phase}: edit to diagnostics (median of ${times.length})`, median(times), 'ms');
  report(`${phase}: against one puzzle`, median(times) / onePuzzleEditTime, 'times', { atMost: 3 });
  report(`${phase}: longest block of the host`, longestBlockMs, 'ms', { atMost: 50 });
  return peakHeapBytes;
}

function whenSolved(uri: vscode.Uri, lines: readonly string[]): Promise<number> {
  const { Information } = vscode.DiagnosticSeverity;
  return momentWhen(() => [1, lines.length - 2].every((line) => isFlagged(uri, line, Information)));
}
