import { packageExtension } from '../../../scripts/editor/vsix';
import { Workbench, type WorkbenchOptions } from './workbench';

export { eventually, until } from '../../support/until';
export type { Workbench };

type Suite = (workbench: Workbench) => void;

/** Starting an editor takes as long as several tests, so most suites take turns in these. */
const SHARED = { desktop: new Workbench({}), web: new Workbench({ web: true }) };
after(() => Promise.all(Object.values(SHARED).map((workbench) => workbench.stop())));

/** A suite in an editor with the packaged extension installed, nothing open, and any theme. */
export function describeInWorkbench(
  title: string,
  suite: Suite,
  host: keyof typeof SHARED = 'desktop',
) {
  describeIn(SHARED[host], title, suite, async (workbench) => {
    await workbench.closeAll();
    await workbench.runCommand('Notifications: Clear All Notifications');
  });
}

/** A suite in an editor of its own: for first use, other settings, or a changed window. */
export function describeInNewWorkbench(
  title: string,
  suite: Suite,
  options: WorkbenchOptions = {},
) {
  describeIn(new Workbench(options), title, suite, (workbench) => workbench.stop());
}

/** A test that fails leaves a screenshot in out/screenshots/. */
function describeIn(
  workbench: Workbench,
  title: string,
  suite: Suite,
  finish: (workbench: Workbench) => Promise<void>,
) {
  (process.env.SUDOKU_SKIP_UI ? describe.skip : describe)(title, function () {
    this.timeout(360_000);
    let failed = false;
    before(() => workbench.isRunning || workbench.start(packageExtension()));
    // After a failure the window may be in any state, so the next suite gets a new one.
    after(() => (failed ? workbench.stop() : finish(workbench)));
    afterEach(async function () {
      const test = this.currentTest!;
      failed ||= test.isFailed();
      if (test.isFailed()) await workbench.screenshot(test.title.replace(/\W+/g, '-'));
    });
    suite(workbench);
  });
}
