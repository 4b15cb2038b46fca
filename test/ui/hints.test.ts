import assert from 'node:assert/strict';
import { gameText } from '../../src/text/write/position';
import { EASY, gameOf, HARD, HOSTILE_TITLE } from '../support/rated-puzzles';
import { describeInWorkbench, eventually } from './support';

describeInWorkbench('hints', (workbench) => {
  const emptyCells = async () => {
    const lines = await workbench.lines();
    return lines.slice(lines.indexOf('[State]')).join('').split('.').length - 1;
  };

  // The window offers a command only once it has found the extension.
  before(() => workbench.openFile('first.sudoku', ''));

  it('finish a new puzzle with no other help', async () => {
    const { page } = workbench;
    await workbench.runCommand('Sudoku: New Puzzle');
    await page.locator('.quick-input-list').getByText('Medium', { exact: true }).click();
    await page.locator('.codelens-decoration', { hasText: '(medium)' }).waitFor();
    const hintButton = page.locator('.editor-actions').getByRole('button', { name: /Hint/ });
    const start = await emptyCells();
    assert.ok(start > 30);

    await hintButton.click();
    await workbench.notification('Hint: Look at');
    await workbench.pressButton('Show Why');
    await workbench.pressButton('Apply');
    for (let left = start - 1; left >= 0; left--) {
      await eventually(async () => assert.equal(await emptyCells(), left));
      if (left > 0) await hintButton.click({ clickCount: 3 });
    }
    await workbench.runCommand('Sudoku: Check Solution');
    // After so many messages so fast, the editor shows the next one only in this list.
    await workbench.runCommand('Notifications: Show Notifications');
    await workbench.notification('Congratulations');
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  it("are explained from a rating's lens, with the title as plain text", async () => {
    await workbench.openFile('explained.sudoku', gameText(gameOf(HARD), HOSTILE_TITLE));
    await workbench.page.locator('.codelens-decoration a', { hasText: 'XY-Wing' }).click();
    const preview = workbench.webview();
    assert.equal(await preview.locator('h1').innerText(), `Solution: ${HOSTILE_TITLE}`);
    await preview.locator('li .sudoku-block svg').first().waitFor();
    assert.equal(await preview.locator('.markdown-body :is(img, a)').count(), 0);
  });

  it('are reached from the walkthrough', async () => {
    await workbench.runCommand('View: Close All Editors in Group');
    await workbench.openFile('walk.sudoku', gameText(gameOf(EASY, { 0: 3 })));
    await workbench.runCommand('View: New Editor Group to the Left');
    await workbench.runCommand('Welcome: Open Walkthrough');
    await workbench.page.locator('.quick-input-list').getByText('Get Started with Sudoku').click();
    await workbench.page.getByText('Ask for a hint', { exact: true }).click();
    await workbench.pressButton('Hint');
    await workbench.notification('1 entry is wrong');
  });
});
