import assert from 'node:assert/strict';
import { describeInWorkbench, eventually } from './support';

const SAMPLE = ['# comment', '[Puzzle]', '4 7 . | 9 . . | . . .', '------+-------+------'];
/** The grammar colours the first line of a list, and the extension the others. */
const LIST = ['555', '666'].map((digits) => digits.padEnd(81, '.'));

describeInWorkbench('colours', (workbench) => {
  const colourOf = (text: string) =>
    workbench.page
      .locator('.editor-instance .view-line span span', { hasText: text })
      .first()
      .evaluate((token) => getComputedStyle(token).color);

  before(() => workbench.openFile('colours.sudoku', [...SAMPLE, ...LIST].join('\n')));

  const expectFiveColours = () =>
    eventually(async () => {
      const colours = await Promise.all(['comment', 'Puzzle', '4', '.', '--+--'].map(colourOf));
      assert.equal(new Set(colours).size, 5, colours.join(' '));
      assert.deepEqual(await Promise.all(['555', '666'].map(colourOf)), [colours[2], colours[2]]);
    });

  it(
    'tell comments, sections, digits, blanks and rules apart in the default theme',
    expectFiveColours,
  );

  for (const theme of ['dark', 'light', 'high-contrast', 'high-contrast-light'] as const) {
    it(`tell them apart in the ${theme} theme`, async () => {
      await workbench.setTheme(theme);
      await expectFiveColours();
    });
  }

  it('mark the lines of [Rules], where typing opens the list of rules', async () => {
    const { page } = workbench;
    await workbench.openFile('rules.sudoku', '[Rules]\n# comment\n');
    await eventually(async () =>
      assert.notEqual(await colourOf('Rules'), await colourOf('comment')),
    );
    await workbench.goTo(3, 1);
    await page.keyboard.type('wi');
    await page
      .locator('.suggest-widget .monaco-list-row.focused', { hasText: 'windoku' })
      .waitFor();
    await page.keyboard.press('Tab');
    await eventually(async () => assert.equal((await workbench.lines())[2], 'windoku'));
  });

  it('do not include a swatch for the number in a title', async () => {
    const swatches = workbench.page.locator('.colorpicker-color-decoration');
    await workbench.openFile('numbered.sudoku', '# Puzzle #202412\n');
    await workbench.runCommand('View: Split Editor Right');
    // Plain text gets its swatch in the same way, and so shows that the time for one has come.
    await workbench.openFile('numbered.txt', '# Puzzle #202412\n', 'Plain Text');
    await workbench.page.locator('.editor-group-container.active').locator(swatches).waitFor();
    assert.equal(await swatches.count(), 1);
    await workbench.closeAll();
  });

  it('reach into a fenced block of Markdown', async () => {
    const lines = ['- Try this:', '', '  ```sudoku', '  4 7 . | 9', '  ```', '', 'Done in 5'];
    await workbench.openFile('notes.md', lines.join('\n'), 'Markdown');
    await eventually(async () => {
      const [digit, prose, lastDigit] = await Promise.all(['4', 'Try', '5'].map(colourOf));
      assert.notEqual(digit, prose);
      assert.equal(lastDigit, prose);
    });
  });
});
