import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { version } from '../../../package.json';
import { lines, PUZZLE, records, rows, SOLUTION, useFolder, withCell } from './run';

describe("the command line's input and output", () => {
  const { path, save, start, sudoku } = useFolder();

  it('reads UTF-8, Latin-1, and UTF-16 in both orders with or without a mark', async () => {
    const framed = lines('─'.repeat(40), ...rows(PUZZLE).map((row) => `│${row}│`));
    const utf16 = (text: string) => Buffer.from(text, 'utf16le');
    const files = {
      utf8: `\ufeff${framed}`,
      latin1: Buffer.from(lines('# Rätsel für Zoë', PUZZLE.replaceAll('.', '·')), 'latin1'),
      little: utf16(framed),
      big: utf16(framed).swap16(),
      markedLittle: utf16(`\ufeff${framed}`),
      markedBig: utf16(`\ufeff${framed}`).swap16(),
    };
    save(files);
    const { stdout } = await sudoku(['check', '--json', ...Object.keys(files)]);
    assert.deepEqual(
      records(stdout).map(({ file, givens }) => [file, givens]),
      Object.keys(files).map((file) => [file, PUZZLE]),
    );
  });

  it('prints a Windows-1252 title', async () => {
    const input = Buffer.from(lines('# Zo\xeb\x92s \x80', PUZZLE), 'latin1');
    assert.match((await sudoku('explain -', input)).stdout, /^-:2: Zoë’s €\n/);
  });

  it('expands a pattern, unless a file has that name', async () => {
    save({ 'b.sudoku': PUZZLE, 'a.sudoku': PUZZLE, '[a].sudoku': PUZZLE, 'c.txt': PUZZLE });
    const { code, stdout, stderr } = await sudoku('check --json ?.sudoku [a].sudoku *.sdk');
    const files = records(stdout).map(({ file }) => file);
    assert.deepEqual(files, ['a.sudoku', 'b.sudoku', '[a].sudoku']);
    assert.deepEqual([code, stderr], [2, '*.sdk: error: There is no such file.\n']);
  });

  it('reads a character that two chunks share', async () => {
    const { stdout } = await sudoku('check -', lines(PUZZLE.replaceAll('.', '·')).repeat(2000));
    assert.equal(stdout, '2,000 puzzles: 2,000 incomplete. No problems.\n');
  });

  it('names the cause of each bad file, and still checks the others', async () => {
    mkdirSync(path('folder'));
    save({
      empty: '',
      binary: createHash('shake256', { outputLength: 5000 }).digest(),
      prose: 'Dear reader',
      long: lines('1'.repeat(3 << 20), PUZZLE),
    });
    const { code, stdout, stderr } = await sudoku('check gone folder empty binary prose long');
    assert.equal(code, 2);
    assert.equal(
      stderr,
      lines(
        'gone: error: There is no such file.',
        'folder: error: This is a directory, not a file.',
      ),
    );
    assert.equal(
      stdout,
      lines(
        'empty:1:1: error: No Sudoku grid found. The file is empty. [no-puzzle]',
        'binary:1:1: error: No Sudoku grid found. The file is binary. [no-puzzle]',
        'prose:1:1: error: No Sudoku grid found. [no-puzzle]',
        'long:1:1: error: This line is longer than 1 MB. [too-large]',
        '2 puzzles: 1 unreadable and 1 incomplete. 4 errors.',
      ),
    );
  });

  it('prints no control character from a file, a name or an argument', async () => {
    save({ a: lines('# \x1b[31mred\x9b', PUZZLE, withCell(PUZZLE, 3, '\x07')) });
    for (const call of ['check', 'check --json', 'explain', 'format a', 'check --\x1b']) {
      const { stdout, stderr } = await sudoku(`${call} a b\x1b\n`);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u, call);
      assert.match(stderr, /\\u001b/, call);
    }
  });

  it('answers before its input ends, and ends quietly on a closed pipe', async () => {
    const child = start('solve', '-');
    child.stdin.on('error', () => {}).write(lines(PUZZLE).repeat(5));
    const [first] = await once(child.stdout, 'data');
    assert.ok(String(first).startsWith(SOLUTION));
    child.stdout.destroy();
    child.stdin.write(lines(PUZZLE).repeat(5));
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.deepEqual([code, stderr], [0, '']);
  });

  it('has --help and --version', async () => {
    const help = await sudoku('--help');
    assert.equal(help.code, 0);
    assert.match(help.stdout, /check.*solve.*rate.*explain.*generate.*format/s);
    assert.equal((await sudoku('--version')).stdout, lines(version));
  });

  for (const call of [
    [],
    ['chekc'],
    ['check'],
    ['check', '--expect', 'nice', '-'],
    ['check', '--against', '-', '-'],
    ['check', '--against', 'a', '--against', 'b', '-'],
    ['generate', '--count', '1.5'],
    ['filter', '--rating', '3..2', '-'],
    ['filter', '--clues', '17-22', '-'],
    ['solve', '--time-limit', 'soon', '-'],
    ['format', '--write', '-'],
    ['format', '--write', '--check', 'a'],
  ]) {
    it(`exits with 2 on "sudoku ${call.join(' ')}"`, async () => {
      const { code, stdout, stderr } = await sudoku(call, PUZZLE);
      assert.deepEqual([code, stdout], [2, '']);
      assert.match(stderr, /^(error|Usage): /);
    });
  }
});
