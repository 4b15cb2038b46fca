import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../../../scripts/system';
import { Workbench, type WorkbenchOptions } from './workbench';

export { eventually, until } from '../../support/until';
export type { Workbench };

let vsix: string | undefined;

function packageOnce() {
  if (vsix) return vsix;
  const path = join(scratchFolder(), 'extension.vsix');
  execFileSync('npm', ['run', 'package', '--', '--out', path], { cwd: ROOT, stdio: 'pipe' });
  return (vsix = path);
}

/**
 * A suite with a clean editor of its own, in which the packaged extension is installed.
 * A test that fails leaves a screenshot in out/screenshots/.
 */
export function describeInWorkbench(
  title: string,
  suite: (workbench: Workbench) => void,
  options: WorkbenchOptions = {},
) {
  (process.env.SUDOKU_SKIP_UI ? describe.skip : describe)(title, function () {
    this.timeout(240_000);
    const workbench = new Workbench(options);
    before(() => workbench.start(packageOnce()));
    after(() => workbench.stop());
    afterEach(async function () {
      const test = this.currentTest!;
      if (test.isFailed()) await workbench.screenshot(test.title.replace(/\W+/g, '-'));
    });
    suite(workbench);
  });
}
