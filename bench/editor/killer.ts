import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { generatePuzzle } from '../../src/logic/generate/puzzle';
import { seededRandom } from '../../src/logic/random';
import { digitsIn } from '../../src/model/bits';
import { candidatesAt } from '../../src/model/candidates';
import { geometryOf } from '../../src/model/geometry';
import { solve } from '../../src/solver/solve';
import { gameText } from '../../src/text/write/new-text';
import { closeAll, openFile } from '../../test/editor/support';
import { median, report } from '../report';
import { machineAtRest } from './host';
import { momentWhen } from './typist';

const KILLERS = 15;
const PAUSE_MS = 100;

/**
 * Pastes killers that have one wrong entry, and times its `mistake`. Each is new to the extension,
 * so that takes the whole search: it is solved and proved unique.
 */
export async function measureKiller(): Promise<void> {
  const texts = Array.from({ length: KILLERS }, (_, seed) => killerWithMistake(seed));
  const showMistakes = (on?: boolean): Thenable<void> =>
    vscode.workspace.getConfiguration('sudoku').update('diagnostics.mistakes', on, true);
  await showMistakes(true);
  const editor = await openFile('');
  const { document } = editor;
  const paste = (text: string): Thenable<boolean> =>
    editor.edit((edit) => edit.replace(new vscode.Range(0, 0, document.lineCount, 0), text));
  const isMarked = (): boolean =>
    vscode.languages.getDiagnostics(document.uri).some(({ code }) => code === 'mistake');
  await machineAtRest();
  const times: number[] = [];
  for (const text of texts) {
    const start = performance.now();
    const [end] = await Promise.all([momentWhen(isMarked), paste(text)]);
    times.push(end - start);
    await paste('');
    await setTimeout(PAUSE_MS);
  }
  await closeAll();
  await showMistakes(undefined);
  report(`a killer: pasted to judged (median of ${KILLERS})`, median(times), 'ms', { atMost: 50 });
  report('a killer: the slowest of those', Math.max(...times), 'ms');
}

/** The entry breaks no rule, so only a search can find it. */
function killerWithMistake(seed: number): string {
  const killer = generatePuzzle(seededRandom(String(seed)), { rules: ['killer'] });
  const { rules, givens } = killer;
  const found = solve(rules, givens);
  const [wrong] = givens.flatMap((_, cell) =>
    digitsIn(candidatesAt(geometryOf(rules), givens, cell))
      .filter((digit) => found.count === 1 && digit !== found.solution[cell])
      .map((digit) => givens.with(cell, digit)),
  );
  return gameText({ ...killer, grid: wrong });
}
