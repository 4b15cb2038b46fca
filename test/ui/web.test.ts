import assert from 'node:assert/strict';
import { displayName } from '../../package.json';
import { describeInWorkbench, eventually } from './support';
import { FOUR_CLASHES, TWO_ONES_NO_NINE } from './support/samples';

describeInWorkbench(
  'the web build',
  (workbench) => {
    it('underlines duplicates', async () => {
      await workbench.openFile('clash.sudoku', TWO_ONES_NO_NINE);
      await eventually(async () => assert.deepEqual(await workbench.squiggles(), FOUR_CLASHES));
    });

    it('finds in its worker that a puzzle has many solutions', async () => {
      await workbench.openFile('open.sudoku', `123456789\n${'.........\n'.repeat(8)}`);
      await eventually(async () => assert.deepEqual(await workbench.squiggles('info'), ['1:1']));
      await workbench.page.keyboard.press('F8');
      await workbench.page.locator('.marker-widget').getByText('many-solutions').waitFor();
    });

    it("keeps a new game in the browser's storage, and checks it there", async () => {
      await workbench.runCommand('Sudoku: New Empty Grid');
      await workbench.status('r1c1 · 0/81').waitFor();
      await workbench.page.keyboard.type('11');
      await eventually(async () => assert.deepEqual(await workbench.squiggles(), ['1:1', '1:3']));
      await workbench.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    });

    it("runs in the browser's extension host", async () => {
      await workbench.openFile('empty.sudoku', '');
      await workbench.runCommand('Developer: Show Running Extensions');
      const entry = workbench.page.locator('.runtime-extensions-editor .extension', {
        hasText: displayName,
      });
      assert.match(await entry.innerText(), /web worker/i);
    });
  },
  'web',
);
