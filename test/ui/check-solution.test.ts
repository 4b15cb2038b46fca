import assert from 'node:assert/strict';
import { describeInWorkbench, eventually } from './support';
import { FOUR_CLASHES, TWO_ONES_NO_NINE } from './support/samples';

describeInWorkbench('the installed extension', (workbench) => {
  const expectSquiggles = (places: string[]) =>
    eventually(async () => assert.deepEqual(await workbench.squiggles(), places));

  it('underlines the clashing cells, clears them when mended, and congratulates', async () => {
    await workbench.openFile('mend.sudoku', TWO_ONES_NO_NINE);
    await expectSquiggles(FOUR_CLASHES);

    await workbench.goTo(3, 9);
    await workbench.page.keyboard.press('Delete');
    await workbench.page.keyboard.type('9');
    await eventually(async () => assert.equal((await workbench.lines())[2], '5 6 1 4 9 8 3 7 2'));
    await expectSquiggles([]);

    await workbench.runCommand('Sudoku: Check Solution');
    await workbench.notification('Congratulations');
  });

  it('names the broken rule from the title bar, and goes to the first clash', async () => {
    await workbench.openFile('clash.sudoku', TWO_ONES_NO_NINE);
    const verdict = workbench.page.locator('.notification-list-item-message', {
      hasText: 'Row 3 holds two 1s and no 9, and so do column 5 and box 2.',
    });
    // The title bar is rebuilt some time after the tab changes, and a click before that is lost.
    await eventually(async () => {
      await workbench.page.locator('.editor-actions').getByLabel('Check Solution').click();
      await verdict.waitFor({ timeout: 8_000 });
    });
    await expectSquiggles(FOUR_CLASHES);

    await workbench.pressButton('Go to First Clash');
    await workbench.page
      .locator('[id="status.editor.selection"]', { hasText: /Ln 1, Col 1[12]\b/ })
      .waitFor();
  });
});
