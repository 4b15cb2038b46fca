import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compact, game, PUZZLE, withCells } from '../support/samples';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';
import { stateOf } from './support/samples';

describeInWorkbench('a game is never lost', (workbench) => {
  const board = new BoardPage(workbench);
  const showsState = (state: string) =>
    eventually(async () => assert.equal(stateOf(await workbench.lines()), state));
  const boardShows = (state: string) =>
    eventually(async () => assert.equal(await board.digits(), state));
  const isSaved = () => workbench.page.locator('.tab.dirty').first().waitFor({ state: 'hidden' });
  const reopenAsBoard = async () => {
    await workbench.runCommand('View: Reopen Editor With...');
    await workbench.choose('Sudoku Board');
  };
  let played: string;

  before(() => rmSync(workbench.gamesFolder, { recursive: true, force: true }));

  it('through undo, Reopen With, a split, and closing its tabs', async () => {
    await workbench.runCommand('Sudoku: New Puzzle');
    await workbench.choose('Medium');
    await workbench.activeTab('Medium puzzle.sudoku').waitFor();
    await workbench.status('Cell Typing: On').waitFor();
    await workbench.page.keyboard.press('Control+z');
    const givens = stateOf(await workbench.lines());
    await workbench.page.keyboard.type('5');
    await showsState((played = givens.replace('.', '5')));

    await isSaved();
    await reopenAsBoard();
    await boardShows(played);
    await workbench.runCommand('View: Split Editor Right');
    await eventually(async () =>
      assert.equal(await workbench.page.locator('iframe.webview:visible').count(), 2),
    );
    await workbench.runCommand('View: Close Editor');
    await boardShows(played);
    await isSaved();
    await workbench.runCommand('View: Close All Editors');
  });

  it('when Continue Game opens it, ready for typing', async () => {
    await workbench.runCommand('Sudoku: Continue Game');
    await workbench.choose('Medium puzzle');
    await showsState(played);
    await workbench.status('Cell Typing: On').waitFor();
    await workbench.page.keyboard.type('6');
    await showsState((played = played.replace('.', '6')));
  });

  it('when Save Game As moves it to a folder with its board open', async () => {
    await isSaved();
    await reopenAsBoard();
    await boardShows(played);
    await workbench.runCommand('Sudoku: Save Game As');
    const file = join(workbench.folder, 'Medium puzzle.sudoku');
    await workbench.acceptPath(file);
    await workbench.notification(file);
    assert.equal(stateOf(readFileSync(file, 'utf8').split('\n')), played);
    await boardShows(played);
    await workbench.runCommand('Sudoku: Continue Game');
    await workbench.notification('No game is kept');
    await workbench.closeAll();
  });

  it('when a board opens on an untitled document, and is deleted only when asked', async () => {
    await workbench.runCommand('File: New Untitled Text File');
    await workbench.activeTab('Untitled').waitFor();
    await workbench.runCommand('Change Language Mode');
    await workbench.choose('Sudoku');
    await workbench.status('Cell Typing').waitFor();
    await workbench.page.keyboard.insertText(compact(PUZZLE));
    await workbench.status('/81').waitFor();
    await reopenAsBoard();
    // Its name has a number if an earlier suite's game is still open in the editor.
    await workbench.activeTab('Game').waitFor();
    await boardShows(PUZZLE);

    await workbench.runCommand('Sudoku: Continue Game');
    await workbench.page.locator('.quick-input-list').getByLabel('Delete Game').click();
    await workbench.pressButton('Delete');
    await workbench.page.locator('.tab', { hasText: 'Game' }).waitFor({ state: 'hidden' });
    await workbench.notification('No game is kept');
    await workbench.closeAll();
  });

  it("when an earlier version kept it in the extension's storage", async () => {
    const old = join(workbench.userData, 'User/globalStorage/undefined_publisher.sudoku-analyzer');
    const text = `# Kept\r\n${game(PUZZLE, withCells(PUZZLE, { r1c3: '8' }))}`;
    mkdirSync(join(old, 'games'), { recursive: true });
    writeFileSync(join(old, 'games/Old game.sudoku'), text);
    await workbench.runCommand('Sudoku: Continue Game');
    await workbench.choose('Old game');
    await showsState(withCells(PUZZLE, { r1c3: '8' }));
    assert.equal(readFileSync(join(workbench.gamesFolder, 'Old game.sudoku'), 'utf8'), text);
    assert.deepEqual(readdirSync(join(old, 'games')), []);
    await workbench.closeAll();
  });

  it('in a read-only file, which offers a copy', async () => {
    await workbench.openFile('locked.sudoku', compact(PUZZLE));
    await workbench.runCommand('Sudoku: Start Solving');
    await workbench.notification('read-only');
    assert.equal((await workbench.lines()).join('\n'), compact(PUZZLE));
    await workbench.pressButton('Change a Copy');
    await eventually(async () => assert.equal((await workbench.lines()).join('\n'), game(PUZZLE)));
    await workbench.status('Cell Typing: On').waitFor();
    await workbench.page.keyboard.type('8');
    await workbench.stores('locked.sudoku', withCells(PUZZLE, { r1c3: '8' }));
  });

  it('on the board of a read-only file, which offers a copy too', async () => {
    await board.open('locked-game.sudoku', game(PUZZLE));
    await board.cell(2).click();
    await board.press('8');
    await board.shows(/read-only/);
    assert.equal(await board.digits(), PUZZLE);
    await board.button('Play in a new file').click();
    await workbench.page.locator('.tab').nth(2).waitFor();
    await eventually(async () =>
      assert.doesNotMatch(await board.find('.status').innerText(), /read-only/),
    );
    await board.cell(2).click();
    await board.press('8');
    await workbench.stores('locked-game.sudoku', withCells(PUZZLE, { r1c3: '8' }));
  });
});
