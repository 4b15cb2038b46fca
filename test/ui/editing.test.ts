import assert from 'node:assert/strict';
import { fromLine } from '../../src/model/digits';
import { gridText, type Layout } from '../../src/text/write/layouts';
import { PUZZLE, SOLUTION, withCells } from '../support/samples';
import { describeInWorkbench, eventually } from './support';

const HOSTILE = '<img src=x onerror=alert(1)> [a](command:x) $(bug)';
const EMPTY = '.'.repeat(81);
const written = (line: string, layout: Layout = 'ruled') => `${gridText(fromLine(line), layout)}\n`;

describeInWorkbench('editing with real keys', (workbench) => {
  const keyboard = () => workbench.page.keyboard;
  const shows = (text: string) =>
    eventually(async () => assert.equal((await workbench.lines()).join('\n'), text));
  /** The editor tells us of the cursor before we can say whether it is in a grid. */
  const goToCell = async (line: number, column: number, status: string | RegExp) => {
    await workbench.goTo(line, column);
    await workbench.status(status).waitFor();
  };
  const turnOnCellTyping = async () => {
    await workbench.status('Cell Typing: Off').click();
    await workbench.status('Cell Typing: On').waitFor();
  };

  describe('in a game with a clash', () => {
    const entries = { r1c3: '8', r1c5: '2', r2c1: '9', r2c2: '3', r3c4: '4' };
    const text = (state: string) =>
      `[Puzzle]\n${written(PUZZLE)}[State]\n${written(withCells(PUZZLE, { ...entries, r3c8: state }))}`;
    /** How many of the editor's decorations are painted in one of our theme colours. */
    const painted = (colour: string, property: 'color' | 'backgroundColor' | 'borderTopColor') =>
      workbench.page.locator('.editor-instance [class*="TextEditorDecorationType"]').evaluateAll(
        (elements, [name, key]) =>
          elements.filter((element) => {
            const probe = element.parentElement!.appendChild(document.createElement('i'));
            probe.style.color = `var(--vscode-sudoku-${name})`;
            const wanted = getComputedStyle(probe).color;
            probe.remove();
            return getComputedStyle(element)[key] === wanted;
          }).length,
        [colour, property] as const,
      );

    before(async () => {
      // High contrast gives several of our colours one value.
      await workbench.setTheme('dark');
      await workbench.openFile('painted.sudoku', text('.'));
      await goToCell(16, 19, 'r3c8');
      await keyboard().type('4');
      await shows(text('4'));
      await goToCell(16, 19, 'r3c8 · 32/81 · repeat in row 3');
    });

    it("shows entries, the broken row and the cursor's digit", async () => {
      await eventually(async () => {
        assert.deepEqual(await workbench.squiggles(), ['16:9', '16:19']);
        assert.equal(await painted('entryForeground', 'color'), 6);
        assert.equal(await painted('brokenHouseBackground', 'backgroundColor'), 1);
        assert.equal(await painted('sameDigitBackground', 'backgroundColor'), 6);
      });
    });

    it('offers quick fixes', async () => {
      await keyboard().press('Control+.');
      await workbench.page.locator('.action-widget', { hasText: 'Clear r3c8' }).waitFor();
      await keyboard().press('Enter');
      await shows(text('.'));
    });
  });

  describe('at the keyboard', () => {
    it('loses no key where blanks and repeats make no edit, or fields are empty', async () => {
      const csv = (line: string) => written(line, 'csv').replaceAll('0', '');
      await workbench.openFile('fields.sudoku', csv(withCells(EMPTY, { r1c1: '4' })));
      await turnOnCellTyping();
      await keyboard().type(PUZZLE);
      await shows(csv(PUZZLE));
    });

    it('takes back the digit just typed, and keeps quick keys in their order', async () => {
      await workbench.openFile('quick.sudoku', written(SOLUTION));
      await turnOnCellTyping();
      await goToCell(1, 9, 'r1c4');
      const keys = '2 Backspace 5 t Backspace ArrowDown 6 ArrowDown 7 Enter 1 Shift+Backslash 2';
      for (const key of keys.split(' ')) await keyboard().press(key);
      const typed = { r1c4: '5', r2c5: '6', r3c6: '7', r4c1: '1', r4c2: '2' };
      await shows(written(withCells(SOLUTION, typed)));
      await keyboard().press('Backspace');
      await shows(written(withCells(SOLUTION, { ...typed, r4c2: '.' })));
    });

    it('leaves keys alone in a comment, a selection, the find widget and with the mode off', async () => {
      const grid = written(PUZZLE, 'compact');
      await workbench.openFile('elsewhere.sudoku', `# \n${grid}`);
      await turnOnCellTyping();
      await goToCell(2, 3, 'r1c3');
      await keyboard().press('Control+f');
      const find = workbench.page.locator('.find-widget .find-part textarea');
      await find.fill('');
      await keyboard().type('x 12');
      await keyboard().press('Backspace');
      assert.equal(await find.inputValue(), 'x 1');
      await keyboard().press('Escape');
      await goToCell(1, 3, /^\s*\d+\/81/);
      await keyboard().type('No. 1 of 2-a');
      await shows(`# No. 1 of 2-a\n${grid}`);
      await goToCell(2, 1, 'r1c1');
      await keyboard().press('Shift+ArrowRight');
      await keyboard().press('Shift+ArrowRight');
      await keyboard().type('5');
      await workbench.status('Cell Typing: On').click();
      await workbench.status('Cell Typing: Off').waitFor();
      await keyboard().type('6');
      await shows(`# No. 1 of 2-a\n${grid.replace('47', '56')}`);
    });

    it('keeps a hostile title out of hovers, the status bar and messages', async () => {
      await workbench.openFile(
        'hostile.sudoku',
        `# ${HOSTILE}\n${PUZZLE}5\n${PUZZLE} # ${HOSTILE}\n`,
      );
      await goToCell(3, 3, 'r1c3');
      await workbench.runCommand('Show or Focus Hover');
      await workbench.page.locator('.monaco-hover', { hasText: 'r1c3 can be' }).waitFor();
      await workbench.status('r1c3').click();
      await workbench.notification('Puzzle on line 3');
      await workbench.runCommand('Sudoku: Convert Layout…');
      await workbench.page.locator('.quick-input-list').getByText('ruled', { exact: true }).click();
      await workbench.notification('Skipped line 2');
      const injected = workbench.page
        .locator('.monaco-hover, .statusbar, .notification-list-item')
        .locator('img[src="x"], [href="command:x"], [data-href="command:x"], .codicon-bug');
      assert.equal(await injected.count(), 0);
      await eventually(async () => assert.equal((await workbench.lines())[3], `# ${HOSTILE}`));
      await workbench.clearNotifications();
    });

    it('types a 16x16 in letters, and one in numbers', async () => {
      const rowIs = (line: number, text: RegExp) =>
        eventually(async () => assert.match((await workbench.lines())[line - 1], text));
      await workbench.runCommand('Sudoku: New Grid of Another Size or Variant');
      await workbench.choose('16x16');
      await workbench.status('r1c1 · 0/256').waitFor();
      await keyboard().type('123456789abcdefG\n9a.c1.g.g');
      await rowIs(1, /9 A B C \| D E F G$/);
      await rowIs(2, /^9 A \. C \| 1 \. G \. \| G/);
      await workbench.page.locator('.tab.active.dirty').waitFor({ state: 'hidden' });

      const numbers = ` ${'.  '.repeat(15)}.\n`.repeat(16);
      await workbench.openFile('numbers.sudoku', numbers);
      await turnOnCellTyping();
      await keyboard().type('16 1 12 2 10');
      await rowIs(1, /^16 +1 12 +2 10 +\. /);
    });

    it('fills a new grid at full speed, with no 82nd key, undoes key by key, and takes a title', async () => {
      await workbench.runCommand('Sudoku: New Empty Grid');
      await workbench.status('r1c1 · 0/81').waitFor();
      await workbench.status('Cell Typing: On').waitFor();
      await keyboard().type(`${SOLUTION}1`);
      await shows(written(SOLUTION));
      await workbench.status('r9c9 · 81/81 · solved').waitFor();
      for (let key = 0; key < 12; key++) await keyboard().press('Control+z');
      const undone = written(SOLUTION.slice(0, 69).padEnd(81, '.'));
      await shows(undone);
      await keyboard().press('Control+Home');
      await workbench.status('r1c1 · 69/81').waitFor();
      await keyboard().type('# Times 3');
      await shows(`# Times 3\n${undone}`);
    });
  });
});
