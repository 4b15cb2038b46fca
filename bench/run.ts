// `npm run bench [name...]`: runs the named benchmarks, or all of them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const ROOT = join(__dirname, '..');

/** Each benchmark is a script that measures and prints when it is run. */
const BENCHMARKS: Record<string, string> = {
  solver: 'bench/solver.ts',
  cli: 'bench/cli.ts',
  logic: 'bench/logic.ts',
  slips: 'bench/slips.ts',
  candidates: 'bench/candidates.ts',
  board: 'bench/board.ts',
  editor: 'bench/editor.ts',
  lsp: 'bench/lsp.ts',
};

/**
 * Runs a script in a process of its own, so that no other has warmed or confused the JIT. It is
 * bundled as the product is, as tsx wraps functions and imports in code that would be timed too.
 */
function runBundled(name: string): boolean {
  // One folder below the root, like bench/, so that paths from __dirname hold.
  const outfile = join(ROOT, 'out', `bench-${name}.js`);
  buildSync({
    entryPoints: [join(ROOT, BENCHMARKS[name])],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
  });
  console.log(`\n# ${name}`);
  const options = { cwd: ROOT, stdio: 'inherit' } as const;
  return spawnSync(process.execPath, ['--expose-gc', outfile], options).status === 0;
}

const known = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
const finished = (asked.length > 0 ? asked : known).map(runBundled);
process.exitCode = finished.every(Boolean) ? 0 : 1;
