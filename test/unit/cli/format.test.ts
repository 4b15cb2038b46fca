import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { CLI, lines, PUZZLE, rows, TOO_SHORT, useFolder } from './run';

const COMPACT = lines('# Zoë', ...rows(PUZZLE));
const SPACED = lines('# Zoë', ...rows(PUZZLE).map((row) => [...row].join(' ')));

describe('sudoku format', () => {
  const { path, save, sudoku } = useFolder();

  it('prints the new text and leaves the file alone', async () => {
    save({ a: COMPACT });
    const { code, stdout } = await sudoku('format --layout spaced a');
    assert.deepEqual([code, stdout, readFileSync(path('a'), 'utf8')], [0, SPACED, COMPACT]);
  });

  it('--check names the files that would change', async () => {
    save({ tidy: SPACED, untidy: SPACED.replace('3 4 9', '3  4 9') });
    assert.equal((await sudoku('format --check tidy')).code, 0);
    const { code, stdout } = await sudoku('format --check tidy untidy');
    assert.equal(code, 1);
    assert.match(stdout, /^untidy:4:1: error: .* not formatted.*\n$/);
  });

  it('--write keeps the encoding, the mark, stray bytes and the line endings', async () => {
    const savers: Record<string, (text: string) => Buffer> = {
      marked: (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
      returns: (text) => Buffer.from(text.trimEnd().replaceAll('\n', '\r')),
      latin1: (text) => Buffer.from(text, 'latin1'),
      windows: (text) => Buffer.from(text.replace('ë', '\x92'), 'latin1'),
      undefinedInWindows: (text) => Buffer.from(text.replace('ë', '\x81\x8d'), 'latin1'),
      mixed: (text) =>
        Buffer.concat([Buffer.from('# \xe4\xed\xa0\x80\n', 'latin1'), Buffer.from(text)]),
      little: (text) => Buffer.concat([Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.of(10)]),
      big: (text) => Buffer.from(text, 'utf16le').swap16(),
    };
    for (const [name, toBytes] of Object.entries(savers)) save({ [name]: toBytes(COMPACT) });
    const { code } = await sudoku([
      'format',
      '--write',
      '--layout',
      'spaced',
      ...Object.keys(savers),
    ]);
    assert.equal(code, 0);
    for (const [name, toBytes] of Object.entries(savers)) {
      assert.deepEqual(readFileSync(path(name)), toBytes(SPACED), name);
    }
  });

  it('--write swaps in a new file behind a link, with the old mode and group', async function () {
    if (process.platform === 'win32') this.skip();
    save({ real: COMPACT });
    chmodSync(path('real'), 0o640);
    symlinkSync('real', path('link'));
    if (process.getuid!() === 0) chownSync(path('real'), 1, 2);
    const before = statSync(path('real'));
    await sudoku('format --write --layout spaced link');
    const after = statSync(path('real'));
    assert.equal(readFileSync(path('real'), 'utf8'), SPACED);
    assert.ok(lstatSync(path('link')).isSymbolicLink());
    assert.deepEqual([after.mode, after.uid, after.gid], [before.mode, before.uid, before.gid]);
    assert.notEqual(after.ino, before.ino);
    assert.deepEqual(readdirSync(path('.')), ['link', 'real']);
  });

  it('--write leaves the file whole, and no draft, when there is no room', function () {
    if (process.platform === 'win32') this.skip();
    const text = lines(PUZZLE).repeat(50);
    save({ a: text });
    const call = [process.execPath, CLI, 'format', '--write', '--layout', 'spaced', path('a')];
    const { status } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...call]);
    assert.notEqual(status, 0);
    assert.deepEqual([readdirSync(path('.')), readFileSync(path('a'), 'utf8')], [['a'], text]);
  });

  it('leaves an unreadable puzzle as it is, and says why', async () => {
    const input = lines(TOO_SHORT, '') + COMPACT;
    const { code, stdout, stderr } = await sudoku('format --layout spaced -', input);
    assert.deepEqual([code, stdout], [1, lines(TOO_SHORT, '') + SPACED]);
    assert.match(stderr, /^-:1:1: error: This line has 80 cells.*\n$/);
  });

  it("prints a copy of another program's file, but never rewrites it", async () => {
    const xml = lines(
      '<opensudoku>',
      `<game data="${PUZZLE.replaceAll('.', '0')}"/>`,
      '</opensudoku>',
    );
    save({ xml });
    assert.equal((await sudoku('format --layout line xml')).stdout, lines(PUZZLE));
    const { code, stderr } = await sudoku('format --layout line --write xml');
    assert.deepEqual([code, readFileSync(path('xml'), 'utf8')], [1, xml]);
    assert.match(stderr, /^xml:2:1: error: .*\[format\]\n$/);
  });
});
