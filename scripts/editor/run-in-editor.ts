import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { ROOT, scratchFolder } from '../system';
import { obtainChromium } from './chromium';
import { obtainCodeServer } from './code-server';
import { obtainDesktop } from './desktop';
import { createProfile, profileArguments } from './profile';

/** Bundles a TypeScript file, named from the root, for the extension host to load. */
export function bundleForEditor(source: string): string {
  // Inside the extension's folder, it is given the same `vscode` object as the extension.
  const outfile = join(ROOT, 'out', source.replace(/^test[\\/]/, '').replace(/\.ts$/, '.js'));
  buildSync({
    entryPoints: [join(ROOT, source)],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
  });
  return outfile;
}

/** Calls the `run` that `source` exports, in a clean editor with the extension on an empty folder. */
export async function runInEditor(source: string, env: Record<string, string>): Promise<void> {
  const inCodeServer = !process.env.VSCODE_VERSION && obtainCodeServer() && obtainChromium();
  await runTests({
    vscodeExecutablePath: inCodeServer
      ? join(ROOT, 'scripts/editor/launcher.ts')
      : await obtainDesktop(),
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: bundleForEditor(source),
    extensionTestsEnv: env,
    launchArgs: [
      scratchFolder(),
      ...profileArguments(createProfile({ 'sudoku.gamesFolder': scratchFolder() })),
    ],
  });
}
