import assert from 'node:assert/strict';
import { AMBIGUOUS, compact, game, PUZZLE, withCells } from '../support/samples';
import { describeInWorkbench, eventually } from './support';

describeInWorkbench('solving in the installed extension', (workbench) => {
  const expectWarnings = (places: string[]) =>
    eventually(async () => assert.deepEqual(await workbench.squiggles('warning'), places));
  const expectLine = (line: number, text: RegExp) =>
    eventually(async () => assert.match((await workbench.lines())[line - 1] ?? '', text));

  it('shows a wrong entry only when asked, until its cell changes', async () => {
    await workbench.openFile('wrong.sudoku', game(PUZZLE, withCells(PUZZLE, { r1c3: '2' })));
    await workbench.runCommand('Sudoku: Check Solution');
    await workbench.notification('1 entry is wrong');
    await expectWarnings([]);
    await workbench.pressButton('Show Mistakes');
    await expectWarnings(['12:3']);
    await workbench.goTo(12, 3);
    await workbench.page.keyboard.press('Delete');
    await workbench.page.keyboard.type('3');
    await expectLine(12, /^4739/);
    await expectWarnings([]);
  });

  it('offers to start solving a plain grid', async () => {
    await workbench.openFile('plain.sudoku', compact(PUZZLE));
    await workbench.runCommand('Sudoku: Check Solution');
    await workbench.pressButton('Start Solving');
    await expectLine(11, /\[State\]/);
  });

  it('asks before it writes one of several solutions', async () => {
    await workbench.openFile('ambiguous.sudoku', compact(AMBIGUOUS));
    await workbench.runCommand('Sudoku: Solve');
    await workbench.page.locator('.monaco-dialog-box', { hasText: 'r1c3 can be 5 or 8' }).waitFor();
    await expectLine(1, /^47\.92/);
    await workbench.pressButton('Write One of Them');
    await expectLine(12, /^47[58]92[58]613$/);
  });
});
