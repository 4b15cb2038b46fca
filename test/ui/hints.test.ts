import assert from 'node:assert/strict';
import { gameText } from '../../src/text/write/new-text';
import { EASY, gameOf } from '../support/rated-puzzles';
import { describeInWorkbench, eventually } from './support';

const MANY_STEPS = `[Puzzle]
.489......9.....713...46..9...6.1.4.6.......5.3.8.4...5..12...447.....1......756.
[State]
748912.5.2963854713..746..9...631.4.6.4279..5.3.854...56.12.7.447.56..1....49756.
`;

describeInWorkbench('hints', (workbench) => {
  const emptyCells = async () => {
    const lines = await workbench.lines();
    return lines.slice(lines.indexOf('[State]')).join('').split('.').length - 1;
  };

  it('come one step at a time, with Back, until Apply', async () => {
    await workbench.openFile('steps.sudoku', MANY_STEPS);
    await workbench.page.locator('.editor-actions').getByRole('button', { name: /Hint/ }).click();
    await workbench.notification('Hint: Look');
    const before = await emptyCells();
    await workbench.pressButton('Show Why');
    const first = await workbench.notification('Step 1 of');
    await workbench.pressButton('Next');
    await workbench.notification('Step 2 of');
    await workbench.pressButton('Back');
    assert.equal(await workbench.notification('Step 1 of'), first);
    await workbench.pressButton('Dismiss');
    assert.equal(await emptyCells(), before);

    await workbench.openFile('single.sudoku', gameText(gameOf(EASY)));
    await workbench.runCommand('Sudoku: Hint');
    const empty = await emptyCells();
    await workbench.pressButton('Show Why');
    await eventually(async () => {
      await workbench.page
        .locator('.monaco-button', { hasText: 'Apply' })
        .click({ timeout: 700 })
        .catch(() => {});
      assert.equal(await emptyCells(), empty - 1);
    });
    await workbench.runCommand('View: Revert and Close Editor');
  });
});
