import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { name as extensionName } from '../../../package.json';
import { launchChromium } from '../../../scripts/editor/chromium';
import {
  type CodeServer,
  installExtension,
  startCodeServer,
  windowUrl,
} from '../../../scripts/editor/code-server';
import { createProfile, type Settings } from '../../../scripts/editor/profile';
import { ROOT, scratchFolder } from '../../../scripts/system';
import { eventually } from '../../support/until';
import { stateOf } from './samples';

export interface WorkbenchOptions {
  /** Runs the web build in the browser's extension host, and not the desktop build in Node's. */
  web?: boolean;
}

/** Each stock theme, by the class that it gives the workbench. */
const THEMES = {
  light: { label: 'Light Modern', className: 'vs' },
  dark: { label: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { label: 'Dark High Contrast', className: 'hc-black' },
  'high-contrast-light': { label: 'Light High Contrast', className: 'hc-light' },
};

export const VIEWPORT = { width: 1280, height: 800 };

const SETTINGS = {
  // Only in the open folder: a copy among the stored games has the same name, and must take moves.
  'files.readonlyInclude': { 'locked*.sudoku': true },
  // The less there is to draw, the sooner the tests end.
  'breadcrumbs.enabled': false,
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'workbench.activityBar.location': 'hidden',
};

/** Chores go by keys of their own, as the palette is slow to open. */
const KEYS = { quickOpen: 'F13', closeAll: 'F14', clearNotifications: 'F15' };
const KEYBINDINGS = [
  { key: KEYS.quickOpen, command: 'workbench.action.quickOpen', args: ':' },
  {
    key: KEYS.closeAll,
    command: 'runCommands',
    args: { commands: Array(8).fill('workbench.action.revertAndCloseActiveEditor') },
  },
  { key: KEYS.clearNotifications, command: 'notifications.clearAll' },
];

const IN_WEB_HOST = {
  'remote.extensionKind': { [`undefined_publisher.${extensionName}`]: ['web'] },
};

/** The editor's window, used as a person uses it. */
export class Workbench {
  page!: Page;
  /** The folder that the window has open. */
  folder!: string;
  /** Where the editor keeps its own data, and the extension its games. */
  userData!: string;
  isRunning = false;
  private settings: Settings;
  private server?: CodeServer;
  private browser?: Browser;

  constructor({ web }: WorkbenchOptions = {}) {
    this.settings = { ...SETTINGS, ...(web && IN_WEB_HOST) };
  }

  async start(vsix: string) {
    this.folder = scratchFolder();
    const profile = createProfile(this.settings);
    this.userData = profile.userData;
    writeFileSync(join(profile.userData, 'User/keybindings.json'), JSON.stringify(KEYBINDINGS));
    installExtension(profile, vsix);
    this.server = await startCodeServer(profile);
    this.browser = await launchChromium();
    this.page = await this.browser.newPage({ viewport: VIEWPORT });
    this.page.setDefaultTimeout(120_000);
    await this.page.goto(windowUrl(this.server, this.folder));
    await this.findsExtension();
    this.isRunning = true;
  }

  async stop() {
    this.isRunning = false;
    await this.browser?.close();
    this.server?.stop();
  }

  /** Writes a file into the folder and opens it. Give each test's file a name of its own. */
  async openFile(name: string, text: string, language = 'Sudoku') {
    const path = join(this.folder, name);
    writeFileSync(path, text);
    await this.pick(path, name);
    // The tab comes before the text, and until then the status bar is about the previous file.
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${encodeURI(name)}"]`).waitFor();
    await this.page.locator('[id="status.editor.mode"]', { hasText: language }).waitFor();
  }

  get gamesFolder() {
    return join(this.userData, 'sudoku-analyzer/games');
  }

  /** Waits until a stored game is saved with these digits. A board draws a move before it is kept. */
  stores(name: string, state: string) {
    return eventually(() =>
      assert.equal(stateOf(readFileSync(join(this.gamesFolder, name), 'utf8').split('\n')), state),
    );
  }

  /** Closes every tab, and saves none. */
  async closeAll() {
    const tabs = this.page.locator('.tab');
    await eventually(async () => {
      if ((await tabs.count()) === 0) return;
      await this.pressChore('closeAll');
      await tabs.first().waitFor({ state: 'detached', timeout: 2_000 });
    });
  }

  clearNotifications() {
    return this.pressChore('clearNotifications');
  }

  /** Runs a command from the palette, by its title there, as in "Sudoku: Check Solution". */
  runCommand(title: string) {
    return this.pick(`>${title}`, title);
  }

  /** Takes the entry with this label from the list that a command has opened. */
  async choose(label: string) {
    const widget = this.page.locator('.quick-input-widget');
    const entry = widget.locator('.label-name').getByText(label, { exact: true }).first();
    await eventually(async () => {
      await widget.locator('.quick-input-box input').fill(label);
      await entry.click({ timeout: 4_000 });
    });
  }

  /** Accepts the path that a save dialog must suggest, or another name in its folder. */
  async acceptPath(path: string, name?: string) {
    const input = this.page.locator('.quick-input-box input');
    await eventually(async () => assert.equal(await input.inputValue(), path));
    if (name) await input.fill(join(path, '..', name));
    await this.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  }

  /** Starts the window and its extension host afresh. */
  async reload() {
    await Promise.all([
      this.page.waitForEvent('load'),
      this.runCommand('Developer: Reload Window'),
    ]);
    await this.findsExtension();
  }

  activeTab(name: string) {
    return this.page.locator('.editor-group-container.active .tab.active', { hasText: name });
  }

  /** The item of the status bar that holds `text`. */
  status(text: string | RegExp) {
    return this.page.locator('.statusbar-item', { hasText: text });
  }

  /** Moves the cursor. Lines and columns count from 1. */
  async goTo(line: number, column: number) {
    await this.pick(`:${line}:${column}`, `line ${line}`);
    await this.page
      .locator('[id="status.editor.selection"]', { hasText: `Ln ${line}, Col ${column}` })
      .waitFor();
  }

  /** The lines that the text editor shows, from the top. */
  lines() {
    return this.page
      .locator('.editor-instance .view-line')
      .evaluateAll((lines) =>
        lines
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((line) => line.textContent.replaceAll('\u00a0', ' ')),
      );
  }

  /** Where each squiggle is drawn, as `line:column`, in a file that is not scrolled. */
  squiggles(severity: 'error' | 'warning' | 'info' = 'error') {
    return this.page.evaluate((severity) => {
      const lines = [...document.querySelectorAll('.editor-instance .view-line')].sort(
        (a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top,
      );
      return [...document.querySelectorAll(`.editor-instance .squiggly-${severity}`)]
        .map((squiggle) => {
          const { left, top, height } = squiggle.getBoundingClientRect();
          const row = lines.findIndex(
            (line) => line.getBoundingClientRect().bottom > top + height / 2,
          );
          const text = lines[row].firstElementChild!.getBoundingClientRect();
          const characterWidth = text.width / lines[row].textContent.length;
          return [row + 1, (Math.round((left - text.left) / characterWidth) || 0) + 1];
        })
        .sort((a, b) => a[0] - b[0] || a[1] - b[1])
        .map((place) => place.join(':'));
    }, severity);
  }

  /** Waits for a notification that holds `text`, and gives its whole message. */
  notification(text: string | RegExp) {
    return this.page
      .locator('.notification-list-item-message', { hasText: text })
      .first()
      .innerText();
  }

  /** Presses a button of a notification or a dialog. */
  pressButton(label: string) {
    return this.page.locator('.monaco-button', { hasText: label }).first().click();
  }

  /** The content of the webview that is showing. */
  webview() {
    return this.page
      .locator('iframe.webview:visible')
      .contentFrame()
      .locator('#active-frame')
      .contentFrame();
  }

  async setTheme(theme: keyof typeof THEMES) {
    await this.runCommand('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').fill(THEMES[theme].label);
    await this.page
      .locator('.quick-input-list')
      .getByText(THEMES[theme].label, { exact: true })
      .first()
      .click();
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  /** Saves the window as out/screenshots/NAME.png. */
  async screenshot(name: string) {
    await this.page.screenshot({ path: join(ROOT, 'out', 'screenshots', `${name}.png`) });
  }

  /** Waits until the window offers our commands. That does not activate the extension. */
  private async findsExtension() {
    await this.page.locator('.explorer-folders-view').waitFor();
    const widget = this.page.locator('.quick-input-widget');
    const briefly = { timeout: 500 };
    await eventually(async () => {
      await this.page.keyboard.press('F1');
      try {
        await widget.locator('.quick-input-box input').fill('>Sudoku: New Puzzle', briefly);
        await widget
          .locator('.monaco-list-row', { hasText: 'Sudoku: New Puzzle' })
          .first()
          .waitFor(briefly);
      } finally {
        await this.page.keyboard.press('Escape');
      }
    });
  }

  /** The key goes to the window itself, as a webview that has the focus may not be listening yet. */
  private pressChore(chore: keyof typeof KEYS) {
    const key = KEYS[chore];
    const keyCode = 111 + Number(key.slice(1));
    return this.page.dispatchEvent('.monaco-workbench', 'keydown', { key, code: key, keyCode });
  }

  /** Types into Quick Open and takes the entry with `label`, starting over if it loses the focus. */
  private pick(query: string, label: string) {
    const widget = this.page.locator('.quick-input-widget');
    const briefly = { timeout: 1_500 };
    return eventually(async () => {
      await this.pressChore('quickOpen');
      await widget.locator('.quick-input-box input').fill(query, briefly);
      try {
        // A real click waits for several frames, and one that times out may still have landed.
        const row = widget.locator('.monaco-list-row:visible', { hasText: label }).first();
        await row.dispatchEvent('click', { detail: 1 }, briefly);
      } catch (error) {
        // An open palette keeps its list, which lacks our commands if it opened before they came.
        await this.page.keyboard.press('Escape');
        throw error;
      }
    });
  }
}
