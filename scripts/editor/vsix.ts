import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../system';

let vsix: string | undefined;

/** The path of the extension as `npm run package` makes it, packaged once for this process. */
export function packageExtension(): string {
  if (vsix) return vsix;
  const path = join(scratchFolder(), 'extension.vsix');
  execFileSync('npm', ['run', 'package', '--', '--out', path], { cwd: ROOT, stdio: 'pipe' });
  return (vsix = path);
}
