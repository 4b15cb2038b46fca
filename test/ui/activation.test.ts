import assert from 'node:assert/strict';
import { PUZZLE } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

describeInWorkbench(
  'a new installation',
  (workbench) => {
    it('keeps an untitled grid that is reopened as a board, before any Sudoku file was met', async () => {
      await workbench.runCommand('File: New Untitled Text File');
      await workbench.page.locator('.editor-instance .view-line').waitFor();
      await workbench.page.keyboard.insertText(PUZZLE);
      // The list of editors stays as it was when it opened, which can be before ours came.
      const entry = workbench.page.locator('.quick-input-list').getByText('Sudoku Board').first();
      await eventually(async () => {
        await workbench.runCommand('View: Reopen Editor With...');
        // Only the rows in view are drawn.
        await workbench.page.getByPlaceholder('Select editor').fill('Sudoku', { timeout: 3_000 });
        await entry.waitFor({ timeout: 3_000 });
      });
      await workbench.choose('Sudoku Board');
      await eventually(async () => assert.equal(await new BoardPage(workbench).digits(), PUZZLE));
    });

    it('has a walkthrough whose buttons work in order and tick only what was done', async () => {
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
      await workbench.closeAll();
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
      await workbench.runCommand('View: Close All Editor Groups');
    });
  },
  { isFirstUse: true },
);
