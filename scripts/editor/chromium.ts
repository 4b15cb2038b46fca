import { type Browser, chromium } from 'playwright-core';
import { findOnPath, run, tryToInstall } from '../system';

export const CHROMIUM_ADVICE =
  'Install Chromium (sudo apt-get install chromium), or set CHROMIUM to its path.';

/** Says whether Chromium is to be had, after installing it with apt if this is root. */
export function obtainChromium(): boolean {
  const apt = process.getuid?.() === 0 ? findOnPath('apt-get') : undefined;
  if (apt && !findChromium()) {
    tryToInstall('Chromium', () => {
      run(apt, ['update', '-qq']);
      run(apt, ['install', '-qq', '--yes', 'chromium', 'fonts-dejavu-core']);
    });
  }
  return findChromium() !== undefined;
}

/** A headless browser that can reach nothing but 127.0.0.1. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_ADVICE);
  return chromium.launch({
    executablePath,
    // Playwright would close the browser on these and keep this process running.
    handleSIGTERM: false,
    handleSIGHUP: false,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
    ],
  });
}

function findChromium(): string | undefined {
  return process.env.CHROMIUM || findOnPath('chromium', 'chromium-browser', 'google-chrome');
}
