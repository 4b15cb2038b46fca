import assert from 'node:assert/strict';
import axe, { type AxeResults } from 'axe-core';
import { compact, PUZZLE } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';
import { VIEWPORT } from './support/workbench';

const THEMES = ['dark', 'light', 'high-contrast', 'high-contrast-light'] as const;

describeInWorkbench('access to the board', (workbench) => {
  const board = new BoardPage(workbench);

  async function violations() {
    const frame = (await (await board.find('body').elementHandle())!.ownerFrame())!;
    await frame.evaluate(axe.source);
    const { violations } = await frame.evaluate<AxeResults>('axe.run({ iframes: false })');
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }

  /** Sizes the window so that the board has this width. */
  async function resize(width: number) {
    const widthNow = () => board.find('body').evaluate(() => window.innerWidth);
    const outer = workbench.page.viewportSize()!.width + width - (await widthNow());
    await workbench.page.setViewportSize({ width: outer, height: 800 });
    await eventually(async () => assert.equal(await widthNow(), width));
  }

  // Givens, entries, marks, a colour, a selection, a clash and a hint: every kind of thing that is drawn.
  before(async () => {
    await board.open('Monday.sudoku', compact(PUZZLE));
    await workbench.runCommand('View: Close Editors in Other Groups');
    await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
    await board.button('Fill in candidates').click();
    await board.cell(2).click();
    await board.press('8', 'Space', '2', 'Space', '3');
    await board.press('Shift+ArrowDown', 'ControlOrMeta+Shift+Digit3', 'h');
    await board.shows(/Wrong entry[^]*two 3s/);
  });

  after(async () => {
    await workbench.page.setViewportSize(VIEWPORT);
    await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
  });

  it('is one grid with one tab stop, nine rows and 81 labelled cells', async () => {
    const selectors = ['', '[tabindex="0"]', '> [role="row"]', '[role="gridcell"][aria-label]'];
    const counts = selectors.map((inner) => board.find(`[role="grid"] ${inner}`).count());
    assert.deepEqual(await Promise.all(counts), [1, 1, 9, 81]);
    await board.press('Shift+ArrowUp', 'r');
    await board.says(/^Row 1: 4, 7, 8, 9, 2, 3, blank/);
  });

  for (const theme of THEMES) {
    it(`has no violation and no sideways scrolling in the ${theme} theme`, async () => {
      await workbench.setTheme(theme);
      await board.find(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
      for (const width of [300, 1200]) {
        await resize(width);
        assert.deepEqual((await violations()).slice(0, 3), []);
        assert.equal(
          await board.find('html').evaluate((page) => page.scrollWidth - page.clientWidth),
          0,
        );
      }
    });
  }
});
