import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json';
import { lines, PUZZLE, ROOT, SOLUTION, useFolder } from './run';

const SOURCES = ['src', 'scripts/setup.js', 'esbuild.js', 'README.md', '.npmignore', '.gitignore'];
const NAMES = `{ check, solve, rate, hint, generate, render, readPuzzles, Sudoku, LinearNode, UniqueArray }`;
const USE = `
const text = '${PUZZLE}';
const results = [
  check(text)[0].verdict,
  solve(text).text,
  solve(readPuzzles(text).puzzles[0].givens).solution instanceof Sudoku,
  rate(generate({ seed: 'a', level: 'easy', size: 6, rules: 'diagonal' })).level,
  hint(text).steps.length > 0,
  render(text).slice(0, 4),
  new LinearNode(1).getElement(),
  new UniqueArray().getLength(),
];
console.log(results.join(' '));`;
const PRINTED = lines(`incomplete ${SOLUTION} true easy true <svg 1 5`);

describe('the npm package', function () {
  this.timeout(180_000);
  const { path, save } = useFolder();
  const run = (folder: string, command: string) =>
    execSync(command, {
      cwd: path(folder),
      encoding: 'utf8',
      stdio: 'pipe',
      env: { ...process.env, npm_config_cache: path('build/cache'), npm_config_offline: 'true' },
    });

  /** Sources without a build. Their tools are found in the folder above, so nothing is fetched. */
  beforeEach(() => {
    for (const name of [...SOURCES, 'tsconfig.json', 'tsconfig.library.json']) {
      cpSync(join(ROOT, name), path(`build/source/${name}`), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), path('build/node_modules'), 'junction');
    mkdirSync(path('app'));
    save({
      'build/source/package.json': JSON.stringify({ ...manifest, devDependencies: {} }),
      'app/package.json': '{}',
      'app/a.txt': PUZZLE,
      'app/use.cjs': `const ${NAMES} = require('${manifest.name}'); ${USE}`,
      'app/use.mjs': `import ${NAMES} from '${manifest.name}'; ${USE}`,
      'app/typed.mts': `import ${NAMES} from '${manifest.name}';
        declare const console: { log(text: string): void }; ${USE}`,
    });
  });

  function install(source: string) {
    run('app', `npm install --no-audit "${source}"`);
    assert.equal(run('app', 'node use.cjs'), PRINTED);
    assert.match(
      run('app', `"${path('app/node_modules/.bin/sudoku')}" check a.txt`),
      /No problems/,
    );
    assert.deepEqual(readdirSync(path(`app/node_modules/${manifest.name}/dist`)), [
      'cli',
      'cli.js',
      'index.d.ts',
      'index.js',
      'library',
      'model',
      'worker.js',
    ]);
  }

  it('installs from its tarball, with the command, both kinds of import and types', () => {
    run('app', 'npm pack ../build/source');
    install(`./${manifest.name}-${manifest.version}.tgz`);
    const tsc = `node "${require.resolve('typescript/bin/tsc')}"`;
    run('app', `${tsc} --strict --lib es5 --module node16 typed.mts`);
    for (const file of ['use.mjs', 'typed.mjs']) {
      assert.equal(run('app', `node ${file}`), PRINTED, file);
    }
  });

  it('installs from a git URL, and builds itself', () => {
    const commit = 'git -c user.name=test -c user.email=test@localhost commit --no-gpg-sign -m all';
    run('build/source', `git init && git add . && ${commit}`);
    install(`git+${pathToFileURL(path('build/source')).href}`);
  });
});
