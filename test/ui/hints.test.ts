import assert from 'node:assert/strict';
import { gameText } from '../../src/text/write/new-text';
import { EASY, gameOf, HARD, HOSTILE_TITLE } from '../support/rated-puzzles';
import { describeInNewWorkbench, eventually } from './support';

const MANY_STEPS = `[Puzzle]
.489......9.....713...46..9...6.1.4.6.......5.3.8.4...5..12...447.....1......756.
[State]
748912.5.2963854713..746..9...631.4.6.4279..5.3.854...56.12.7.447.56..1....49756.
`;

describeInNewWorkbench('hints', (workbench) => {
  const emptyCells = async () => {
    const lines = await workbench.lines();
    return lines.slice(lines.indexOf('[State]')).join('').split('.').length - 1;
  };

  // The window offers a command only once it has found the extension.
  before(() => workbench.openFile('first.sudoku', ''));

  // First, as any other hint would tick its step.
  it('end the walkthrough, whose buttons work in order and tick only what was done', async () => {
    const { page } = workbench;
    const step = (title: string) => page.locator('.getting-started-step', { hasText: title });
    const isTicked = (title: string) => step(title).locator('.codicon.complete');
    // A game may open over the walkthrough, which its tab does not always bring back.
    const back = async () => {
      if (await step('Make a puzzle').isVisible()) return;
      await workbench.runCommand('Welcome: Open Walkthrough');
      await workbench.choose('Get Started with Sudoku');
      await step('Make a puzzle').waitFor();
    };
    const press = async (title: string, button: string) => {
      await back();
      await step(title).locator('.step-title').click();
      await step(title).locator('.monaco-button', { hasText: button }).click();
    };
    await workbench.runCommand('View: Close All Editors');
    await press('Ask for a hint', 'Hint');
    await workbench.notification('No Sudoku file is in view');
    assert.equal(await isTicked('Ask for a hint').count(), 0);

    await press('Make a puzzle', 'New Puzzle');
    await workbench.choose('Easy');
    await workbench.status('Cell Typing: On').waitFor();
    await back();
    await isTicked('Make a puzzle').waitFor();
    await press('Check your solution', 'Check Solution');
    await workbench.notification('can be completed in exactly one way');
    await isTicked('Check your solution').waitFor();
    await press('Play on the board', 'Open Board');
    await isTicked('Play on the board').waitFor();
    await press('Ask for a hint', 'Hint');
    await isTicked('Ask for a hint').waitFor();
    await workbench.webview().locator('.status', { hasText: 'Look at' }).waitFor();
    await workbench.screenshot('walkthrough');
    await workbench.runCommand('View: Close All Editor Groups');
    await workbench.runCommand('Notifications: Clear All Notifications');
  });

  it('come one step at a time, with Back, until Apply', async () => {
    await workbench.openFile('steps.sudoku', MANY_STEPS);
    await workbench.page.locator('.editor-actions').getByRole('button', { name: /Hint/ }).click();
    await workbench.notification('Hint: Look');
    const before = await emptyCells();
    await workbench.pressButton('Show Why');
    const first = await workbench.notification('Step 1 of');
    await workbench.pressButton('Next');
    await workbench.notification('Step 2 of');
    await workbench.screenshot('hint-in-text');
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
        .click({ timeout: 2000 })
        .catch(() => {});
      assert.equal(await emptyCells(), empty - 1);
    });
    await workbench.runCommand('View: Revert and Close Editor');
  });

  it("are explained from a rating's lens, with the title as plain text, after a restart too", async () => {
    await workbench.openFile('explained.sudoku', gameText(gameOf(HARD), HOSTILE_TITLE));
    await workbench.page.locator('.codelens-decoration a', { hasText: 'XY-Wing' }).click();
    const preview = workbench.webview();
    assert.equal(await preview.locator('h1').innerText(), `Solution: ${HOSTILE_TITLE}`);
    await preview.locator('li .sudoku-block svg').first().waitFor();
    assert.equal(await preview.locator('.markdown-body :is(img, a)').count(), 0);

    await workbench.page.locator('.tab', { hasText: 'Preview' }).click();
    await workbench.runCommand('View: Close Editors in Other Groups');
    await workbench.reload();
    assert.equal(await preview.locator('h1').innerText(), `Solution: ${HOSTILE_TITLE}`);
  });
});
