import { join } from 'node:path';
import { run, scratchFolder } from '../system';

let vsix: string | undefined;

/** The path of the extension as `npm run package` makes it, packaged once for this process. */
export function packageExtension(): string {
  if (vsix) return vsix;
  const path = join(scratchFolder(), 'extension.vsix');
  run('npm', ['run', 'package', '--', '--out', path], { quiet: true });
  return (vsix = path);
}
