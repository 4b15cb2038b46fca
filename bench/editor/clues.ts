import * as vscode from 'vscode';
import { closeAll, openFile } from '../../test/editor/support';
import { solve } from '../../src/solver/solve';
import { generatePuzzle } from '../../src/logic/generate/puzzle';
import { trueExtras } from '../../src/logic/generate/true-extras';
import { seededRandom } from '../../src/logic/random';
import { toLine } from '../../src/model/digits';
import { inOrder, KNOWN_RULES } from '../../src/model/rules';
import { ruleLines } from '../../src/text/rules/write';
import { median, report } from '../report';
import { machineAtRest } from './host';
import { Typist, typistOfPuzzle } from './typist';

const CLUES = 40;
const EDITS = 60;

/** Edits a classic puzzle, and a digit and a rule of one with many clues, by turns. */
export async function measureClues(): Promise<void> {
  const random = seededRandom('clues');
  const classic = generatePuzzle(random, {});
  const found = solve(classic.rules, classic.givens);
  if (found.count !== 1) throw new Error('A generated puzzle is not unique.');
  const filled = { rules: classic.rules, solution: found.solution };
  const extras = inOrder(trueExtras(KNOWN_RULES, filled, random).slice(0, CLUES));
  const rules = { ...classic.rules, extras };
  const textOf = (lines: readonly string[]): string =>
    [toLine(classic.givens), ...lines, ''].join('\n');

  const plain = typistOfPuzzle(await openFile(textOf([])), 0);
  await vscode.commands.executeCommand('workbench.action.newGroupRight');
  const editor = await openFile(textOf(['[Rules]', ...ruleLines(rules)]));
  // The row of the first clue's first cell becomes 0, which is outside the grid.
  const { text } = editor.document.lineAt(2);
  const row = text.search(/(?<=r)\d/);
  const typists = [
    plain,
    typistOfPuzzle(editor, 0),
    new Typist(editor, new vscode.Position(2, row), { right: text[row], wrong: '0' }),
  ];
  await machineAtRest();
  const times = typists.map((): number[] => []);
  for (let round = 0; round < EDITS / 2; round++) {
    for (const [at, typist] of typists.entries()) times[at].push(...(await typist.times(2)));
  }
  await closeAll();
  const [base, digit, rule] = times.map(median);
  report('edit to diagnostics, a classic puzzle (median)', base, 'ms');
  report(`with ${extras.length} clues: a digit, against that`, digit / base, 'times', {
    atMost: 1.1,
  });
  report(`with ${extras.length} clues: a rule's line, against that`, rule / base, 'times', {
    atMost: 1.1,
  });
}
