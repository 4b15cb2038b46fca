import assert from 'node:assert/strict';
import { eventually } from '../../support/until';
import type { Workbench } from './workbench';

/** The board that is showing, used as a person uses it. */
export class BoardPage {
  constructor(private readonly workbench: Workbench) {}

  /** Closes what is open, then opens a new file and its board. */
  async open(name: string, text: string) {
    await this.workbench.closeAll();
    await this.workbench.openFile(name, text);
    await this.workbench.runCommand('Sudoku: Open Board');
    await this.find('[role="gridcell"]:focus').waitFor();
  }

  find(selector: string) {
    return this.workbench.webview().locator(selector);
  }

  cell(index: number) {
    return this.find('[role="gridcell"]').nth(index);
  }

  button(name: string | RegExp) {
    return this.workbench.webview().getByRole('button', { name, exact: true });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.workbench.page.keyboard.press(key);
  }

  /** Drags the mouse through these cells. */
  async drag(...cells: number[]) {
    const { mouse } = this.workbench.page;
    for (const [step, cell] of cells.entries()) {
      const { x, y, width, height } = (await this.cell(cell).boundingBox())!;
      await mouse.move(x + width / 2, y + height / 2);
      if (step === 0) await mouse.down();
    }
    await mouse.up();
  }

  /** The digits on show, with a dot for a blank. */
  digits() {
    return this.find('[role="gridcell"]').evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector('.digit')?.textContent ?? '.').join(''),
    );
  }

  says(words: RegExp) {
    return eventually(async () => assert.match(await this.find('[aria-live]').innerText(), words));
  }

  shows(words: RegExp) {
    return eventually(async () => assert.match(await this.find('.status').innerText(), words));
  }

  labels(index: number, words: RegExp) {
    return eventually(async () =>
      assert.match((await this.cell(index).getAttribute('aria-label'))!, words),
    );
  }
}
