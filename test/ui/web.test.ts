import assert from 'node:assert/strict';
import { displayName } from '../../package.json';
import { compact, PUZZLE } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

describeInWorkbench(
  'the web build',
  (workbench) => {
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

    it("writes the board's move into the text", async () => {
      const board = new BoardPage(workbench);
      await board.open('web.sudoku', compact(PUZZLE));
      await board.press('Space', '8');
      await board.says(/Game started/);
      await eventually(async () => assert.ok((await workbench.lines()).includes('4789.....')));
    });

    it("runs in the browser's extension host", async () => {
      await workbench.runCommand('Developer: Show Running Extensions');
      const entry = workbench.page.locator('.runtime-extensions-editor .extension', {
        hasText: displayName,
      });
      assert.match(await entry.innerText(), /web worker/i);
    });
  },
  { host: 'web' },
);
