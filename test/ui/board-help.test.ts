import assert from 'node:assert/strict';
import { compact, game, PUZZLE, SOLUTION, withCells } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

/** Its hint takes more than one step. */
const HARD = game(
  '.489......9.....713...46..9...6.1.4.6.......5.3.8.4...5..12...447.....1......756.',
  '748912.5.2963854713..746..9...631.4.6.4279..5.3.854...56.12.7.447.56..1....49756.',
);

describeInWorkbench('the board as a helper', (workbench) => {
  const board = new BoardPage(workbench);

  it('shows a hint a page at a time, with all that it names and its button in view', async () => {
    await board.open('hard.sudoku', HARD);
    const start = await board.digits();
    const [words, next] = [board.find('.hint p'), board.find('.hint .primary')];
    await board.button('Hint').dblclick();
    await board.shows(/Look at/);
    const pages = [await words.innerText()];
    const turnedTo = (page: number) => board.find(`[aria-label^="Page ${page} of"]`).waitFor();
    while ((await next.innerText()) !== 'Apply') {
      await next.dblclick({ delay: 300 });
      await eventually(async () => assert.notEqual(await words.innerText(), pages.at(-1)));
      pages.push(await words.innerText());
    }
    assert.equal(await board.digits(), start);

    const count = Number(await board.find('.hint progress').getAttribute('max'));
    assert.ok(count > 2);
    for (let page = count; page > 1; page--) {
      await turnedTo(page);
      for (const [, row, column] of (await words.innerText()).matchAll(/r(\d)c(\d)/g)) {
        const cell = board.cell(Number(row) * 9 + Number(column) - 10);
        assert.ok(await cell.evaluate((at) => at.matches('.pattern, :has([data-hint])')));
      }
      assert.ok(await next.evaluate((at) => at.getBoundingClientRect().bottom <= innerHeight));
      await board.button('Back').click();
    }
    await turnedTo(1);
    assert.equal(await words.innerText(), pages[0]);
  });

  it('keeps Edit puzzle to the givens, and shows the redundant ones', async () => {
    await board.open('givens.sudoku', game(PUZZLE));
    await board.press('Space', '6');
    await board.button('Edit puzzle').click();
    await board.button('Check').click();
    await board.says(/exactly one solution/);
    await board.press(SOLUTION[2]);
    await board.labels(2, /given, redundant/);
    await board.press('ControlOrMeta+z');
    await board.labels(2, /blank, can be \d$/);
    await board.press('ControlOrMeta+z');
    await board.shows(/the game is shown again/);
  });

  it('opens an unfinished puzzle for editing, marks its true candidates, and adds no section', async () => {
    const open = withCells(SOLUTION, { r1c3: '.', r1c6: '.', r3c3: '.', r3c6: '.' });
    await board.open('open.sudoku', compact(open));
    await board.shows(/more than one solution/);
    await board.shows(/4 cells are still open/);
    await board.labels(20, /can be \d, \d$/);
    await board.cell(2).click();
    await board.press(SOLUTION[2]);
    await board.shows(/exactly one solution/);
    assert.equal(
      (await workbench.lines()).join('\n'),
      compact(withCells(open, { r1c3: SOLUTION[2] })),
    );
    assert.match(await board.find('.rating').innerText(), /\d\.\d/);
  });

  it('follows rules as they are written, and takes the numbers of a 16x16', async () => {
    const rows = Array.from({ length: 16 }, (_, row) => `${row + 1}${' .'.repeat(15)}\n`).join('');
    await board.open('large.sudoku', `[Rules]\n\n[Puzzle]\n${rows}`);
    await board.press('ArrowRight', '1', '2', 'ArrowRight');
    await board.button(/^16, /).click();
    await eventually(async () => assert.match((await workbench.lines())[3], /^ ?1 +12 +16 /));
    await board.button('Show Text').click();
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await workbench.goTo(2, 1);
    await workbench.page.keyboard.insertText('cage 30 r1c2 r1c3');
    await board.labels(1, /12, given, in the cage of 30 at r1c2/);
    await board.shows(/cage of 30 at r1c2 adds up to 28/);
    assert.equal(await board.find('.outlines text').textContent(), '30');
  });
});
