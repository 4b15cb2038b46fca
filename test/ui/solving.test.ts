import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AMBIGUOUS, compact, game, PUZZLE, SOLUTION, withCells } from '../support/samples';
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
    await workbench.status('r1c3').waitFor();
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

  it('checks the puzzle in view from the Output panel', async () => {
    await workbench.openFile('beside.sudoku', compact(SOLUTION));
    await workbench.runCommand('View: Toggle Output');
    await workbench.page.locator('.output-view .monaco-editor').click();
    await workbench.runCommand('Sudoku: Check Solution');
    await workbench.notification('Congratulations');
    await workbench.runCommand('View: Toggle Panel Visibility');
  });

  it('says why Format Document did nothing', async () => {
    await workbench.openFile('line.sudoku', `${PUZZLE}\n`);
    await workbench.runCommand('Format Document');
    await workbench.notification('Skipped line 1');
  });

  it('says where an export went', async () => {
    await workbench.clearNotifications();
    await workbench.openFile('sheet.sudoku', compact(PUZZLE));
    await workbench.runCommand('Sudoku: Export as SVG');
    await workbench.acceptPath(join(workbench.folder, 'sheet.svg'));
    await workbench.notification(join(workbench.folder, 'sheet.svg'));
    await workbench.runCommand('Sudoku: Export for Printing');
    await workbench.choose('Page…');
    await workbench.page.getByPlaceholder('A4 or Letter').fill('6x9');
    await workbench.page.locator('.quick-input-message', { hasText: 'The page must be' }).waitFor();
    await workbench.page.keyboard.type('in');
    await workbench.page
      .locator('.quick-input-message', { hasText: 'The page must be' })
      .waitFor({ state: 'hidden' });
    await workbench.page.keyboard.press('Enter');
    await workbench.page.getByPlaceholder('Print the answers too?').waitFor();
    await workbench.choose('Puzzles only');
    await workbench.acceptPath(join(workbench.folder, 'sheet.html'));
    await workbench.notification(join(workbench.folder, 'sheet.html'));
    assert.match(
      readFileSync(join(workbench.folder, 'sheet.html'), 'utf8'),
      /size: 152.4mm 228.6mm/,
    );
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
