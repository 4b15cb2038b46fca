// `npm start`: opens an editor with the extension on examples/.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { installExtension, obtainCodeServer, startCodeServer } from './editor/code-server';
import { obtainDesktop } from './editor/desktop';
import { createProfile, profileArguments } from './editor/profile';
import { packageExtension } from './editor/vsix';
import { findOnPath, ROOT, run, runScript } from './system';

const EXAMPLES = join(ROOT, 'examples');
const OPEN_EXAMPLES = ['--new-window', EXAMPLES, join(EXAMPLES, 'duplicates.sudoku')];
const FROM_CHECKOUT = `--extensionDevelopmentPath=${ROOT}`;

function openInOwnEditor(code: string): void {
  // In Remote-SSH, a dev container or Codespaces, `code` ignores --extensionDevelopmentPath.
  const isRemote = process.env.VSCODE_IPC_HOOK_CLI !== undefined;
  if (!isRemote) return run(code, [FROM_CHECKOUT, ...OPEN_EXAMPLES]);
  console.log('Installing the extension in this remote editor. Its Extensions view removes it.');
  run(code, ['--install-extension', packageExtension(), '--force']);
  run(code, OPEN_EXAMPLES);
}

async function openInDownloadedEditor(): Promise<void> {
  // Ubuntu 24.04 denies Chromium's sandbox to a program that was only unpacked.
  const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
  const profile = profileArguments(createProfile());
  run(await obtainDesktop(), [FROM_CHECKOUT, ...OPEN_EXAMPLES, ...profile, ...sandbox]);
}

async function serveInBrowser(): Promise<void> {
  const profile = createProfile({ 'workbench.startupEditor': 'readme' });
  installExtension(profile, packageExtension());
  const password = randomBytes(9).toString('base64url');
  const server = await startCodeServer(profile, { password, folder: EXAMPLES });
  console.log(`\nOpen      ${server.origin}/\nPassword  ${password}\n\nCtrl+C stops the editor.`);
  await server.ended;
  throw new Error('code-server has stopped.');
}

runScript(async () => {
  const code = findOnPath('code');
  if (code) openInOwnEditor(code);
  else if (obtainCodeServer()) await serveInBrowser();
  else await openInDownloadedEditor();
  return 0;
});
