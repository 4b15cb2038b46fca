// `npm start`: opens an editor with the extension on examples/.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { installExtension, obtainCodeServer, startCodeServer } from './editor/code-server';
import { obtainDesktop } from './editor/desktop';
import { createProfile, profileArguments } from './editor/profile';
import { packageExtension } from './editor/vsix';
import { findOnPath, ROOT, run, runScript } from './system';

const EXAMPLES = join(ROOT, 'examples');
const OPEN_EXAMPLES = [
  '--new-window',
  `--extensionDevelopmentPath=${ROOT}`,
  EXAMPLES,
  join(EXAMPLES, 'duplicates.sudoku'),
];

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
  if (code) run(code, OPEN_EXAMPLES);
  else if (obtainCodeServer()) await serveInBrowser();
  else run(await obtainDesktop(), [...OPEN_EXAMPLES, ...profileArguments(createProfile())]);
  return 0;
});
