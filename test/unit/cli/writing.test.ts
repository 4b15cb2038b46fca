import assert from 'node:assert/strict';
import { existsSync, linkSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { readWholeFile, replaceFile } from '../../../src/cli/io/whole-file';
import { fromLine } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { linkOf } from '../../../src/text/write/link';
import { lines, PUZZLE, records, rows, useFolder } from './run';

describe('a rewrite', () => {
  const { path, save, sudoku } = useFolder();

  it('refuses a file that changed while it ran', async () => {
    save({ a: lines(PUZZLE) });
    const whole = await readWholeFile(path('a'));
    save({ a: lines(PUZZLE, '# saved meanwhile') });
    await assert.rejects(replaceFile(whole, 'new'), /has changed since it was read/);
    assert.match(readFileSync(path('a'), 'utf8'), /saved meanwhile/);
  });

  it('refuses text that the encoding cannot hold', async () => {
    const link = linkOf(startOf(fromLine(PUZZLE)), { title: '数独' });
    const bytes = Buffer.from(`# Café\n${PUZZLE}\n\n${link}\n`, 'latin1');
    save({ a: bytes });
    const { code, stderr } = await sudoku('format --layout ruled --write a');
    assert.match(stderr, /"数", which this Windows-1252 file cannot hold/);
    assert.deepEqual([code, readFileSync(path('a'))], [2, bytes]);
  });

  it('keeps a file with hard links one file', async () => {
    save({ a: lines(...rows(PUZZLE).map((row) => [...row].join(' '))) });
    linkSync(path('a'), path('b'));
    await sudoku('format --layout line --write a');
    assert.deepEqual(
      [statSync(path('a')).nlink, readFileSync(path('b'), 'utf8')],
      [2, lines(PUZZLE)],
    );
  });

  it('keeps each title and comment with its one-line puzzle', async () => {
    for (const source of [
      lines('# One', `${PUZZLE} # hard`, '# Two', `${PUZZLE} ; easy`),
      lines('# One', PUZZLE, '# hard', '', '# Two', PUZZLE, '# easy'),
      lines('One', `${PUZZLE} // hard`, '', 'Two', `${PUZZLE} // easy`),
    ]) {
      const { stdout, stderr } = await sudoku('format --layout compact -', source);
      const grid = rows(PUZZLE).join('\n');
      assert.equal(stderr, '');
      assert.match(
        stdout,
        new RegExp(`^.*One\\n.*hard\\n${grid}\\n\\n.*Two\\n.*easy\\n${grid}\\n$`),
      );
    }
  });
});

describe('what is printed for several files', () => {
  const { save, sudoku } = useFolder();
  const small = ['12..', '3.1.', '.1.3', '4..1'];
  const files = {
    a: lines('[Rules]', 'diagonal', '', '# One', '1...', '...2', '..2.', '....'),
    b: lines(PUZZLE),
    c: lines('1..4', '....', '....', '3...', '[Regions]', 'ABBB', 'AAAB', 'CDDD', 'CCCD'),
    d: lines(small.join('')),
    e: lines(
      '[Rules]',
      'boxes 3x2',
      '[Puzzle]',
      '12....',
      '......',
      '......',
      '......',
      '......',
      '.....3',
    ),
    f: lines(...small),
  };
  const gist = ({ size, rules, givens }) => [size, rules, givens];

  it('reads back as those puzzles', async () => {
    save(files);
    const orders = fc.sample(fc.shuffledSubarray(Object.keys(files), { minLength: 5 }), {
      seed: 81,
      numRuns: 2,
    });
    for (const names of orders) {
      const check = async (args: string[], input?: string) =>
        records((await sudoku(['check', '--json', ...args], input)).stdout);
      const apart = await check(names);
      for (const command of ['format', 'filter', 'link', 'solve']) {
        const { stdout } = await sudoku([command, ...names]);
        const back = await check(['-'], stdout);
        if (command !== 'solve') assert.deepEqual(back.map(gist), apart.map(gist), stdout);
        else
          assert.deepEqual(
            back.map((one) => [one.size, one.verdict]),
            apart.map((one) => [one.size, one.solutions ? 'solved' : '']).filter(([, it]) => it),
            stdout,
          );
      }
    }
  });
});

describe('a pattern', () => {
  const { path, save, sudoku } = useFolder();

  it('works in folders whose names have parentheses, brackets or "!"', async () => {
    for (const folder of ['old (2)', '!new', 'a[1]']) {
      mkdirSync(path(`${folder}/in (x)`), { recursive: true });
      save({ [`${folder}/a.sudoku`]: PUZZLE, [`${folder}/in (x)/b.sudoku`]: PUZZLE });
      const { stdout } = await sudoku([
        'check',
        '--json',
        `${folder}/*.sudoku`,
        path(`${folder}/in (*)/*.sudoku`),
      ]);
      assert.deepEqual(
        records(stdout).map(({ file }) => file),
        [`${folder}/a.sudoku`, path(`${folder}/in (x)/b.sudoku`)],
      );
    }
  });

  it('ignores case only for a file that the file system finds in both cases', async () => {
    save({ 'A.SUDOKU': PUZZLE, 'B.SUDOKU': PUZZLE });
    const ignoresCase = existsSync(path('a.sudoku'));
    if (!ignoresCase) linkSync(path('B.SUDOKU'), path('b.sudoku'));
    const found = records((await sudoku('check --json *.sudoku')).stdout).map(({ file }) => file);
    assert.deepEqual([found.includes('A.SUDOKU'), found.includes('B.SUDOKU')], [ignoresCase, true]);
  });
});
