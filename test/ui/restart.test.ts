import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gameText } from '../../src/text/write/new-text';
import { gameOf, HARD, HOSTILE_TITLE } from '../support/rated-puzzles';
import { compact, PUZZLE } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

const FIRST = HARD.indexOf('.');
const SECOND = HARD.indexOf('.', FIRST + 1);

// A reload is slow, so everything is set up first and one reload serves all.
describeInWorkbench('a reload of the window', (workbench) => {
  const board = new BoardPage(workbench);
  const showTab = (name: string) =>
    workbench.page.locator('.tab', { hasText: name }).last().click();
  const isSelected = (cell: number) =>
    eventually(async () =>
      assert.equal(await board.cell(cell).getAttribute('aria-selected'), 'true'),
    );
  const seconds = async () =>
    Number((await board.find('[role="timer"]').innerText()).replace(':', ''));
  const showsExplanation = async () =>
    assert.equal(await workbench.webview().locator('h1').innerText(), `Solution: ${HOSTILE_TITLE}`);
  const firstLineIs = (text: RegExp) =>
    eventually(async () => assert.match((await workbench.lines())[0], text));

  describe('follows', () => {
    it('a stored game, which is closed', async () => {
      await workbench.runCommand('Sudoku: New Grid of Another Size or Variant');
      await workbench.choose('6x6');
      await workbench.status('r1c1 · 0/36').waitFor();
      await workbench.page.keyboard.type('123|456\n45.7|12\n.1');
      await workbench.status('r3c3 · 11/36').waitFor();
      assert.deepEqual((await workbench.lines()).slice(0, 2), ['1 2 3 | 4 5 6', '4 5 . | 1 2 .']);
      await workbench.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
      await workbench.runCommand('View: Close Editor');
    });

    it('a file whose cell typing stays on through Save As, and which is closed', async () => {
      await workbench.openFile('unsaved.sudoku', compact(PUZZLE));
      await workbench.status('Cell Typing: Off').click();
      await workbench.status('Cell Typing: On').waitFor();
      await workbench.runCommand('File: Save As...');
      await workbench.acceptPath(join(workbench.folder, 'unsaved.sudoku'), 'typed.sudoku');
      await workbench.activeTab('typed.sudoku').waitFor();
      await workbench.status('Cell Typing: On').waitFor();
    });

    it('a board, and an explanation from a lens that hides it', async () => {
      await board.open('kept.sudoku', gameText(gameOf(HARD), HOSTILE_TITLE));
      await board.cell(FIRST).click();
      await board.press('8', 'ArrowDown', 'ControlOrMeta+s');
      await board.labels(FIRST, /8, entered/);
      await workbench.page.locator('.codelens-decoration a', { hasText: 'XY-Wing' }).click();
      await workbench.activeTab('Preview').waitFor();
      await eventually(showsExplanation);
      const preview = workbench.webview();
      await preview.locator('li .sudoku-block svg').first().waitFor();
      assert.equal(await preview.locator('.markdown-body :is(img, a)').count(), 0);

      await showTab('kept.sudoku');
      await board.labels(FIRST, /8, entered/);
      await isSelected(FIRST + 9);
      await board.cell(SECOND).click();
      await board.press('n', '2');
      await board.says(/Mark 2 added/);
      await eventually(async () => assert.ok((await seconds()) >= 3));
    });
  });

  describe('keeps', () => {
    before(() => workbench.reload());

    it("the board's game, time, selection and mode", async () => {
      assert.ok((await seconds()) >= 3);
      await board.labels(SECOND, /marked 2$/);
      await isSelected(SECOND);
      await board.cell(SECOND).click();
      await board.press('3');
      await board.labels(SECOND, /marked 2, 3$/);
    });

    it('the explanation', async () => {
      await showTab('Preview');
      await eventually(showsExplanation);
      await workbench.closeAll();
    });

    it('cell typing in a file that is opened again', async () => {
      await workbench.openFile('typed.sudoku', compact(PUZZLE));
      await workbench.goTo(1, 3);
      await workbench.status('r1c3').waitFor();
      await workbench.page.keyboard.type('8');
      await firstLineIs(/^4789\.{5}$/);
      await workbench.closeAll();
    });

    it('the stored game, ready for typing', async () => {
      await workbench.runCommand('Sudoku: Continue Game');
      await workbench.page.locator('.quick-input-list').getByText('11/36').click();
      await firstLineIs(/^1 2 3 \| 4 5 6$/);
      await workbench.status('Cell Typing: On').waitFor();
    });
  });
});
