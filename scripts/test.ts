// `npm test [-- part [grep]]`: runs every part of the tests, or one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestRunFailedError } from '@vscode/test-electron';
import { CHROMIUM_ADVICE, obtainChromium } from './editor/chromium';
import { obtainCodeServer } from './editor/code-server';
import { bundleForEditor, runInEditor } from './editor/run-in-editor';
import { runMocha, type Tally } from './mocha';
import { ROOT, runScript, scratchFolder } from './system';

type Part = (grep?: string) => Promise<Tally>;

/** The exit code of an editor that Ctrl+C has stopped. */
const INTERRUPTED = 130;

const PARTS: Record<string, Part> = {
  unit: (grep) => runHere('unit', grep, { parallel: true }),
  grammar: (grep) => runHere('grammar', grep),
  editor: runEditorTests,
  ui: runBrowserTests,
};

/** The test files of a part, named from the root. */
function testFiles(part: string): string[] {
  return readdirSync(join(ROOT, 'test', part), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => join('test', part, file))
    .sort();
}

function runHere(part: string, grep?: string, { parallel = false } = {}): Promise<Tally> {
  return runMocha({
    files: testFiles(part).map((file) => join(ROOT, file)),
    grep,
    timeout: 60_000,
    parallel,
  });
}

async function runEditorTests(grep?: string): Promise<Tally> {
  const files = testFiles('editor').map(bundleForEditor);
  const tallyFile = join(scratchFolder(), 'tally.json');
  await runInEditor('test/editor/support/main.ts', {
    SUDOKU_TEST_RUN: JSON.stringify({ files, grep, timeout: 120_000 }),
    SUDOKU_TALLY_FILE: tallyFile,
  });
  return JSON.parse(readFileSync(tallyFile, 'utf8')) as Tally;
}

async function runBrowserTests(grep?: string): Promise<Tally> {
  if (!obtainCodeServer()) return skipBrowserTests('Install code-server, or micromamba.', grep);
  if (!obtainChromium()) return skipBrowserTests(CHROMIUM_ADVICE, grep);
  return runHere('ui', grep);
}

async function skipBrowserTests(advice: string, grep?: string): Promise<Tally> {
  process.env.SUDOKU_SKIP_UI = '1';
  const tally = await runHere('ui', grep);
  console.log(`The browser-driven tests were skipped. ${advice}`);
  return process.env.CI ? { ...tally, failed: tally.skipped, skipped: 0 } : tally;
}

/** A part that cannot run counts as one failure, and the others still run. */
async function runPart(name: string, grep?: string): Promise<Tally> {
  console.log(`\n# ${name} tests`);
  try {
    return await PARTS[name](grep);
  } catch (error) {
    if (error instanceof TestRunFailedError && error.code === INTERRUPTED) throw error;
    console.error(error);
    return { passed: 0, failed: 1, skipped: 0 };
  }
}

runScript(async () => {
  const [part, grep] = process.argv.slice(2) as (string | undefined)[];
  const known = Object.keys(PARTS);
  if (part !== undefined && !known.includes(part)) {
    throw new Error(`There are no "${part}" tests. Choose from: ${known.join(', ')}.`);
  }
  const total: Tally = { passed: 0, failed: 0, skipped: 0 };
  for (const name of part ? [part] : known) {
    const tally = await runPart(name, grep);
    total.passed += tally.passed;
    total.failed += tally.failed;
    total.skipped += tally.skipped;
  }
  if (total.skipped > 0) console.log(`${total.skipped} skipped`);
  console.log(`${total.passed} passed, ${total.failed} failed`);
  return total.failed === 0 && total.passed + total.skipped > 0 ? 0 : 1;
});
