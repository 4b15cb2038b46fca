import assert from 'node:assert/strict';
import { describeInWorkbench, eventually } from './support';
import { BoardPage } from './support/board';

const GRID = '......\n'.repeat(6);

describeInWorkbench('setting by pointing', (workbench) => {
  const board = new BoardPage(workbench);
  const rulesAre = (rules: string) =>
    eventually(async () =>
      assert.equal((await workbench.lines()).join('\n'), `[Rules]\n${rules}\n[Puzzle]\n${GRID}`),
    );

  it('writes a dragged line and a typed cage, each as one undo step', async () => {
    await board.open('set.sudoku', GRID);
    await board.find('select').selectOption('thermo');
    await board.drag(0, 2, 9);
    const thermo = 'thermo r1c1 r1c2 r1c3 r2c4';
    await rulesAre(thermo);

    await board.press('Tab', 'c', 'a', 'Shift+Tab', 'ArrowDown', 'Space', 'Shift+ArrowDown');
    await board.press('1', '2', 'Enter');
    await board.shows(/never to 12/);
    await board.press('Backspace', '0', 'Enter');
    await rulesAre(`${thermo}\ncage 10 r3c4 r4c4`);
    await board.press('Delete');
    await rulesAre(thermo);
    await board.press('ControlOrMeta+z');
    await rulesAre(`${thermo}\ncage 10 r3c4 r4c4`);
  });
});
