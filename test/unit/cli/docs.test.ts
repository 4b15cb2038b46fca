import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { name } from '../../../package.json';
import { CLI, lines, ROOT, useFolder } from './run';

function blocksOf(page: string, language: string) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms');
  const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(fence)];
  assert.notEqual(blocks.length, 0, page);
  return blocks.map(([, block]) => block);
}

describe('the examples in the manual', function () {
  this.timeout(120_000);
  const { path, save } = useFolder();

  function printedBy(command: string, ...args: string[]) {
    const { stdout, stderr } = spawnSync(command, args, { cwd: path('.'), encoding: 'utf8' });
    return stdout + stderr;
  }

  for (const page of ['docs/command-line.md', 'docs/ci.md', 'README.md']) {
    it(`print what ${page} shows`, function () {
      if (process.platform === 'win32') this.skip();
      symlinkSync(join(ROOT, 'examples'), path('examples'));
      const sudoku = `sudoku() { "${process.execPath}" "${CLI}" "$@"; }; exec 2>&1`;
      for (const example of blocksOf(page, 'console').join('').split(/^\$ /m).slice(1)) {
        const [command, ...shown] = example.trimEnd().split('\n');
        assert.equal(printedBy('sh', '-c', `${sudoku}; ${command}`), lines(...shown), command);
      }
    });
  }

  it('print what docs/library.md shows', () => {
    mkdirSync(path('node_modules'));
    symlinkSync(ROOT, path(`node_modules/${name}`), 'junction');
    for (const block of blocksOf('docs/library.md', 'js')) {
      save({ 'example.mjs': block });
      const shown = [...block.matchAll(/^\/\/ (.*)$/gm)].map(([, line]) => line);
      assert.equal(printedBy(process.execPath, 'example.mjs'), lines(...shown));
    }
  });
});
