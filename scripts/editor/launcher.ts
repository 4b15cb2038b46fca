#!/usr/bin/env tsx
// Takes desktop VS Code's arguments and runs the same extension tests in code-server, so that
// @vscode/test-electron can start either.
import { parseArgs } from 'node:util';
import { runScript } from '../system';
import { launchChromium } from './chromium';
import { startCodeServer, windowUrl } from './code-server';

const PATIENCE_MS = 20 * 60_000;
const WORKBENCH_CHATTER =
  /connection token|a socket|grace time|builtin extensions|Service Worker|workbench contribution/;

function print(_level: string, args: unknown[]): void {
  if (!WORKBENCH_CHATTER.test(String(args[0]))) console.log(...args);
}

runScript(async () => {
  const { values, positionals } = parseArgs({ strict: false });
  const server = await startCodeServer({
    userData: String(values['user-data-dir']),
    extensions: String(values['extensions-dir']),
  });
  const browser = await launchChromium();
  const page = await browser.newPage();
  const url = windowUrl(server, positionals[0], {
    extensionDevelopmentPath: String(values.extensionDevelopmentPath),
    extensionTestsPath: String(values.extensionTestsPath),
  });
  const exitCode = await new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error('The editor did not finish its tests.')), PATIENCE_MS);
    page.on('crash', () => reject(new Error('The browser crashed.')));
    // The workbench calls these two.
    Promise.all([
      page.exposeFunction('codeAutomationLog', print),
      page.exposeFunction('codeAutomationExit', resolve),
    ])
      .then(() => page.goto(url, { waitUntil: 'commit', timeout: 0 }))
      .catch(reject);
  });
  await browser.close();
  return exitCode;
});
