import assert from 'node:assert/strict';
import { describeInWorkbench, eventually } from './support';

const SAMPLE = ['# comment', '[Puzzle]', '4 7 . | 9 . . | . . .', '------+-------+------'];

describeInWorkbench('colours', (workbench) => {
  const colourOf = (text: string) =>
    workbench.page
      .locator('.editor-instance .view-line span span', { hasText: text })
      .first()
      .evaluate((token) => getComputedStyle(token).color);

  before(() => workbench.openFile('colours.sudoku', SAMPLE.join('\n')));

  for (const theme of ['dark', 'light', 'high-contrast', 'high-contrast-light'] as const) {
    it(`tell comments, sections, digits, blanks and rules apart in the ${theme} theme`, async () => {
      await workbench.setTheme(theme);
      await eventually(async () => {
        const colours = await Promise.all(['comment', 'Puzzle', '4', '.', '--+--'].map(colourOf));
        assert.equal(new Set(colours).size, 5, colours.join(' '));
      });
      await workbench.screenshot(`colours-${theme}`);
    });
  }
});
