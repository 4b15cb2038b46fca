import { packageExtension } from '../../../scripts/editor/vsix';
import { Workbench } from './workbench';

export { eventually, until } from '../../support/until';
export type { Workbench };

/** Starting an editor takes as long as several tests, so the suites take turns in these. */
const EDITORS = { desktop: new Workbench(), web: new Workbench({ web: true }) };

after(() => Promise.all(Object.values(EDITORS).map((workbench) => workbench.stop())));

interface SuiteOptions {
  host?: keyof typeof EDITORS;
  /** Needs an editor in which nothing has happened. That is free for the suite that runs first. */
  isFirstUse?: boolean;
}

/**
 * A suite in an editor with the packaged extension installed, nothing open, and any theme.
 * A test that fails leaves a screenshot in out/screenshots/.
 */
export function describeInWorkbench(
  title: string,
  suite: (workbench: Workbench) => void,
  { host = 'desktop', isFirstUse = false }: SuiteOptions = {},
) {
  const workbench = EDITORS[host];
  (process.env.SUDOKU_SKIP_UI ? describe.skip : describe)(title, function () {
    this.timeout(360_000);
    let failed = false;
    before(async () => {
      if (isFirstUse) await workbench.stop();
      if (!workbench.isRunning) await workbench.start(packageExtension());
    });
    // After a failure the window may be in any state, so the next suite gets a new one.
    after(async () => {
      if (failed) return workbench.stop();
      await workbench.closeAll();
      await workbench.clearNotifications();
    });
    afterEach(async function () {
      const test = this.currentTest!;
      failed ||= test.isFailed();
      if (test.isFailed()) await workbench.screenshot(test.title.replace(/\W+/g, '-'));
    });
    suite(workbench);
  });
}
