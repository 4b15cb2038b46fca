import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json';
import { PUZZLE, ROOT, useFolder } from './run';

describe('the npm package', () => {
  const { path, save } = useFolder();
  const run = (command: string) =>
    execSync(command, { cwd: path('.'), encoding: 'utf8', stdio: 'pipe' });

  it('installs from its tarball, with the command, both kinds of import and types', function () {
    this.timeout(180_000);
    // A copy without scripts is packed, as `prepare` would rebuild what other tests are running.
    for (const name of ['dist', '.npmignore'])
      cpSync(join(ROOT, name), path(`source/${name}`), { recursive: true });
    const names = '{ readPuzzles, solve, Sudoku, LinearNode, UniqueArray }';
    const use = `console.log(solve(readPuzzles('${PUZZLE}').puzzles[0].givens).solution instanceof Sudoku);`;
    save({
      'source/package.json': JSON.stringify({ ...manifest, scripts: {} }),
      'package.json': '{}',
      'a.txt': PUZZLE,
      'use.cjs': `const ${names} = require('${manifest.name}'); ${use}`,
      'use.mjs': `import ${names} from '${manifest.name}'; ${use}`,
      'use.mts': `import ${names} from '${manifest.name}'; solve(new Sudoku()).differs?.row;`,
    });
    run('npm pack ./source');
    run(`npm install --offline --no-audit ./${manifest.name}-${manifest.version}.tgz`);

    assert.match(run(`"${path('node_modules/.bin/sudoku')}" check a.txt`), /No problems/);
    assert.equal(run('node use.cjs'), 'true\n');
    assert.equal(run('node use.mjs'), 'true\n');
    run(
      `node "${require.resolve('typescript/bin/tsc')}" --strict --noEmit --lib es5 --module node16 use.mts`,
    );
    assert.deepEqual(readdirSync(path(`node_modules/${manifest.name}/dist`)), [
      'cli.js',
      'index.d.ts',
      'index.js',
      'library',
      'model',
    ]);
  });
});
