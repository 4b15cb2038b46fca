import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/system';
import { compact, OTHER, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

const PLAIN = compact(PUZZLE);

describeInWorkbench('the board', (workbench) => {
  const board = new BoardPage(workbench);
  const textHolds = (words: RegExp) =>
    eventually(async () => assert.match((await workbench.lines()).join('\n'), words));

  it('plays a full game by keyboard', async () => {
    await board.open('game.sudoku', `# Monday\n${PLAIN}# the end\n`);
    await board.press('9');
    await board.says(/r1c1 is given as 4/);
    await board.press('ArrowRight', 'ArrowRight', '7');
    await board.says(/Row 1 holds two 7s, and so do column 3 and box 1\. Game started/);
    await board.shows(/two 7s/);
    assert.equal(await board.find('[aria-invalid="true"]').count(), 3);
    await board.press('ControlOrMeta+z');
    await board.says(/Undo\..*No rule is broken now/);
    assert.equal(await board.digits(), PUZZLE);

    const entries = [...SOLUTION].filter((_, cell) => PUZZLE[cell] === '.');
    await workbench.page.keyboard.type(entries.join(' '));
    await board.press('ControlOrMeta+s');
    await board.says(/Congratulations/);
    await board.shows(/Congratulations/);

    const path = join(workbench.folder, 'game.sudoku');
    const expected = `# Monday\n[Puzzle]\n${PLAIN}[State]\n${compact(SOLUTION)}# the end\n`;
    await eventually(() => assert.equal(readFileSync(path, 'utf8'), expected));
    const output = execFileSync(process.execPath, [
      join(ROOT, 'dist/cli.js'),
      'check',
      '--json',
      path,
    ]);
    const { verdict, givens } = JSON.parse(String(output));
    assert.deepEqual({ verdict, givens }, { verdict: 'solved', givens: PUZZLE });
  });

  it('keeps moves, undo and redo in order, each move one step, and agrees with a second board', async () => {
    await board.open('order.sudoku', PLAIN);
    await board.press(
      'Space',
      'Shift+Digit1',
      'Shift+Digit2',
      'Space',
      'n',
      '8',
      'n',
      'ArrowLeft',
      'ArrowLeft',
    );
    await board.press('8', 'ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+y', 'Shift+Digit6');
    await textHolds(/\[PencilMarks\]\n,,126,,8,/);
    await board.labels(2, /blank, marked 1, 2, 6/);

    await workbench.runCommand('View: Split Editor Down');
    const [first, second] = [0, 1].map((index) =>
      workbench.page
        .locator('iframe.webview:visible')
        .nth(index)
        .contentFrame()
        .frameLocator('#active-frame'),
    );
    await second.getByRole('gridcell').nth(2).click();
    await board.press('1');
    await first.getByLabel('Row 1, column 3: 1, entered').waitFor();
  });

  it('plays by mouse, and gives its verdict on the board alone', async () => {
    await board.open('mouse.sudoku', PLAIN);
    await board.button('Fill in candidates').click();
    await board.labels(2, /marked 2, 3, 6, 8/);
    await board.cell(2).click();
    await board.button(/^6, \d left/).click();
    await board.button('Check').click();
    await board.shows(/1 entry is wrong/);
    await board.button('Show Mistakes').click();
    await board.labels(2, /wrong/);
    await board.press('Delete');
    await board.shows(/^\d+ cells to go/);
    // So many moves are still being written when the command comes.
    await workbench.page.keyboard.type('808080808080806');
    await workbench.runCommand('Sudoku: Check Solution');
    await board.shows(/1 entry is wrong/);
    assert.equal(await workbench.page.locator('.notification-toast').count(), 0);
    await board.button('Restart').click();
    await board.labels(2, /entered/);
    await board.button('Clear and Restart').click();
    await board.labels(2, /blank$/);
    await board.button('Undo').click();
    await board.labels(2, /entered/);
  });

  it('marks and colours a selection in one undo step each, and shows its sum', async () => {
    await board.open('cells.sudoku', `[Rules]\ncage 17 r1c3 r1c4\n[Puzzle]\n${PLAIN}`);
    await board.drag(2, 3);
    await board.cell(0).click({ modifiers: ['ControlOrMeta'] });
    await board.shows(/3 cells selected\. Their sum is 21/);
    await board.button('Colour').click();
    await board.button('4, green').click();
    await textHolds(/\[Colours\]\n4\.44\.{5}/);
    await board.cell(0).dblclick();
    await board.says(/^4 cells selected/);
    await board.press('ControlOrMeta+a', 'Shift+Digit6', 'ControlOrMeta+Shift+Digit1');
    await board.labels(2, /marked 6, coloured red/);
    await board.press('ControlOrMeta+z', 'ControlOrMeta+z');
    await board.labels(2, /blank, coloured green/);
  });

  it('takes no move while the text is unreadable, and comes back', async () => {
    await board.open('typo.sudoku', PLAIN);
    await board.button('Show Text').click();
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await board.press('1');
    await board.shows(/cannot be read as a Sudoku at line 1/);
    await board.cell(2).click();
    await board.press('1');
    await board.button('Show in the text').click();
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await board.press('ControlOrMeta+z');
    await board.says(/takes moves again/);
    assert.equal(await board.digits(), PUZZLE);
  });

  it('steps through a collection, and plays a puzzle of it in a new file', async () => {
    await board.open('many.sudoku', `${PUZZLE}\n${OTHER}\n`);
    await board.button('Next puzzle').click();
    await board.says(/Puzzle 2 of 2/);
    await board.button('Play in a new file').click();
    await board.shows(/cells to go/);
    assert.equal(await board.digits(), OTHER);
    await board.cell(2).click();
    await board.press('9');
    await board.labels(2, /9, entered/);
    await board.press('ControlOrMeta+z', 'ControlOrMeta+z', '5');
    await workbench.stores('many.sudoku', withCells(OTHER, { r1c3: '5' }));
  });

  it('makes a new puzzle, and hints at its first digit', async () => {
    await board.open('start.sudoku', PLAIN);
    await board.button('New Puzzle').click();
    await workbench.page.locator('.quick-input-list').getByText('Easy', { exact: true }).click();
    await board.find('h1:has-text("Easy puzzle")').waitFor();
    await board.find('.rating:has-text("easy")').waitFor();

    await board.button('Hint').click();
    await board.says(/Look at/);
    assert.equal(await board.find('.hinted').count(), 9);
    assert.equal(await board.find('[data-hint]').count(), 0);
    await board.button('Show Why').click();
    await board.find('[data-hint="place"]').waitFor();
    await board.button('Apply').click();
    await board.says(/entered/);
  });
});
