import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { obtainNeovim } from '../../../scripts/editor/neovim';
import { PUZZLE, rowsOf, withCells } from '../../support/samples';
import { CLI, ROOT, useFolder } from '../cli/run';

describe('Neovim, set up as the manual says', function () {
  // The first run installs it.
  this.timeout(300_000);
  const { path, save } = useFolder();

  it('shows a duplicate, fixes it, formats, colours and hovers', function () {
    const neovim = obtainNeovim();
    assert.ok(neovim || !process.env.CI, 'Install Neovim, or micromamba to fetch it.');
    if (!neovim) return this.skip();

    const manual = readFileSync(join(ROOT, 'docs/other-editors.md'), 'utf8');
    const rows = rowsOf(withCells(PUZZLE, { r1c3: '4' })).map((row) => [...row].join(' '));
    save({
      'init.lua': /```lua\n(.*?)```/s.exec(manual)![1],
      'a.sudoku': ['# Grüße 🧩', ...rows.with(1, rows[1].replace(' ', '  ')), ''].join('\r\n'),
    });
    symlinkSync(CLI, path('sudoku'));
    const script = join(__dirname, 'neovim.lua');
    const { stdout, stderr, status } = spawnSync(neovim, ['--clean', '--headless', '-l', script], {
      cwd: path('.'),
      env: {
        ...process.env,
        PATH: `${path('.')}${delimiter}${process.env.PATH}`,
        XDG_STATE_HOME: path('.'),
      },
      encoding: 'utf8',
    });
    assert.equal(status, 0, stderr);
    assert.deepEqual(JSON.parse(stdout), {
      errors: ['duplicate 4', 'duplicate 4'],
      fixed: '4 7 . 9 . . . . .',
      formatted: rows[1],
      colour: 'number',
      hover: 'r1c3 can be 2, 3, 6 or 8',
    });
  });
});
