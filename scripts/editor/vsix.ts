import { join } from 'node:path';
import { run, scratchFolder } from '../system';

let vsix: string | undefined;

/** The path of the current build as `npm run package` packs it, made once for this process. */
export function packageExtension(): string {
  if (vsix) return vsix;
  const path = join(scratchFolder(), 'extension.vsix');
  run('npm', ['run', 'package', '--ignore-scripts', '--', '--out', path], { quiet: true });
  return (vsix = path);
}
