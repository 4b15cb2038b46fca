import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { generatePuzzle } from '../../src/logic/generate/puzzle';
import { seededRandom } from '../../src/logic/random';
import { candidatesAt } from '../../src/model/candidates';
import { digitsIn } from '../../src/model/bits';
import { geometryOf } from '../../src/model/geometry';
import { solve } from '../../src/solver/solve';
import { readText } from '../../src/text/reader';
import { gameText } from '../../src/text/write/new-text';
import { closeAll, openFile, overwrite } from '../../test/editor/support';
import { median, report } from '../report';
import { machineAtRest } from './host';
import { isFlagged, momentWhen } from './typist';

const KILLERS = 5;
const EDITS = 6;
const PAUSE_MS = 100;

/**
 * Enters a digit that is wrong but breaks no rule, and times its `mistake`. That needs the whole
 * search: the killer is solved and proved unique.
 */
export async function measureKiller(): Promise<void> {
  const showMistakes = (on?: boolean): Thenable<void> =>
    vscode.workspace.getConfiguration('sudoku').update('diagnostics.mistakes', on, true);
  await showMistakes(true);
  const times: number[] = [];
  for (let seed = 0; seed < KILLERS; seed++) times.push(...(await timesOf(seed)));
  await showMistakes(undefined);
  report(
    `a killer: edit to its search's finding (median of ${times.length})`,
    median(times),
    'ms',
    {
      atMost: 50,
    },
  );
  report('a killer: the slowest of those', Math.max(...times), 'ms');
}

async function timesOf(seed: number): Promise<number[]> {
  const killer = generatePuzzle(seededRandom(String(seed)), { rules: ['killer'] });
  const { rules, givens } = killer;
  const found = solve(rules, givens);
  const text = gameText(killer);
  const [{ stateText }] = readText(text);
  const [wrong] = givens.flatMap((_, cell) =>
    digitsIn(candidatesAt(geometryOf(rules), givens, cell))
      .filter((digit) => found.count === 1 && digit !== found.solution[cell])
      .map((digit) => ({ span: stateText?.spanOf(cell), digit })),
  );
  if (!wrong.span) throw new Error('The killer has no cell to type in.');
  const { line, start } = wrong.span;
  const editor = await openFile(text);
  const isMarked = (): boolean =>
    isFlagged(editor.document.uri, line, vscode.DiagnosticSeverity.Warning);
  await machineAtRest();
  const times: number[] = [];
  while (times.length < EDITS) {
    const before = performance.now();
    const [after] = await Promise.all([
      momentWhen(isMarked),
      overwrite(editor, line, start, String(wrong.digit)),
    ]);
    times.push(after - before);
    await overwrite(editor, line, start, '.');
    await setTimeout(PAUSE_MS);
  }
  await closeAll();
  return times;
}
