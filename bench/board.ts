// How soon the built board draws a key press, in Chromium. The host never answers a move here.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../scripts/editor/chromium';
import { runScript } from '../scripts/system';
import { generatePuzzle } from '../src/logic/generate/puzzle';
import { seededRandom } from '../src/logic/random';
import { fromLine } from '../src/model/digits';
import { applyMove } from '../src/model/moves';
import { startOf, type Position } from '../src/model/position';
import type { Update } from '../src/play/protocol';
import { PUZZLE } from '../test/support/samples';
import { median, report } from './report';

const DIST = join(__dirname, '..', 'dist');
const FRAME = { atMost: 1000 / 60 };
const PRESSES = 300;

const PAGE = `<!DOCTYPE html>
<body class="vscode-dark" style="--vscode-editor-background: #1f1f1f; --vscode-editor-foreground: #ccc;
  --vscode-textLink-foreground: #4daafc; --vscode-editorError-foreground: #f14c4c">
<script>acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} })</script>`;

interface Presses {
  update: Update;
  count: number;
  /** Marks and colours go to every cell. Otherwise digits go into one blank after another. */
  selectsAll: boolean;
}

/** Runs in the page. Each key is pressed as a frame starts, and timed until that frame is painted. */
async function timePresses({ update, count, selectsAll }: Presses): Promise<number[]> {
  const times: number[] = [];
  const channel = new MessageChannel();
  for (let press = 0; press < count; press++) {
    const digit = String((press % 9) + 1);
    const inAll = { key: '!', code: `Digit${digit}`, shiftKey: true, ctrlKey: press % 3 === 2 };
    const event = selectsAll ? inAll : { key: press % 2 ? digit : ' ' };
    if (press % 20 === 0) window.dispatchEvent(new MessageEvent('message', { data: update }));
    if (selectsAll && press === 0)
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true }));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent('keydown', event));
    const drawn = document.querySelector('[tabindex="0"] .digit')?.textContent ?? ' ';
    const said = document.querySelector('[aria-live]')?.textContent ?? '';
    if (selectsAll ? !/^(Mark|Colour)/.test(said) : drawn !== event.key)
      throw new Error(`Key press ${press} was not drawn.`);
    channel.port1.postMessage(null);
    await new Promise((resolve) => (channel.port2.onmessage = resolve));
    times.push(performance.now() - start);
  }
  return times;
}

async function measure(
  browser: Browser,
  name: string,
  start: Position,
  selectsAll = false,
): Promise<void> {
  // Every candidate is marked, which is the most that a board has to draw.
  const position = applyMove(start, { kind: 'fillMarks' });
  const view = { title: 'Benchmark', number: 1, count: 1, isGame: true, position };
  const update: Update = { type: 'view', view, settled: Number.MAX_SAFE_INTEGER };
  const page = await browser.newPage({ viewport: { width: 1100, height: 750 } });
  await page.setContent(PAGE);
  await page.addStyleTag({ path: join(DIST, 'board.css') });
  await page.addScriptTag({ path: join(DIST, 'board.js') });
  const times = await page.evaluate(timePresses, { update, count: PRESSES, selectsAll });
  times.sort((a, b) => a - b);
  report(`${name}: key press to paint, median`, median(times), 'ms', FRAME);
  report(
    `${name}: key press to paint, 95th percentile`,
    times[Math.floor(PRESSES * 0.95)],
    'ms',
    FRAME,
  );
  await page.close();
}

runScript(async () => {
  const browser = await launchChromium();
  try {
    await measure(browser, '9x9', startOf(fromLine(PUZZLE)));
    await measure(browser, '9x9, all selected', startOf(fromLine(PUZZLE)), true);
    await measure(browser, '16x16', generatePuzzle(seededRandom('board'), { size: 16 }));
  } finally {
    await browser.close();
  }
  report("the board's script", statSync(join(DIST, 'board.js')).size / 1000, 'KB', { atMost: 60 });
  return 0;
});
