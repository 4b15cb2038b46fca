import { packageExtension } from '../../../scripts/editor/vsix';
import { Workbench, type WorkbenchOptions } from './workbench';

export { eventually, until } from '../../support/until';
export type { Workbench };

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
    this.timeout(360_000);
    const workbench = new Workbench(options);
    before(() => workbench.start(packageExtension()));
    after(() => workbench.stop());
    afterEach(async function () {
      const test = this.currentTest!;
      if (test.isFailed()) await workbench.screenshot(test.title.replace(/\W+/g, '-'));
    });
    suite(workbench);
  });
}
