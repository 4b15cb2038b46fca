import assert from 'node:assert/strict';
import {
  AMBIGUOUS,
  CLASHING,
  lines,
  PUZZLE,
  records,
  rows,
  SOLUTION,
  TOO_SHORT,
  useFolder,
} from './run';

const cluesOf = (line: string) => line.replace(/[^1-9]/g, '').length;

describe('sudoku count', () => {
  const { sudoku } = useFolder();

  it('counts up to a limit, and marks a lower bound', async () => {
    const empty = lines(...Array(4).fill('. . . .'));
    assert.equal((await sudoku('count -', empty)).stdout, '288\n');
    const input = lines(PUZZLE, CLASHING, AMBIGUOUS, TOO_SHORT);
    const { code, stdout } = await sudoku('count --limit 50 -', input);
    assert.deepEqual([code, stdout], [1, lines('1', '0', '50+', '# unreadable')]);
    const [{ solutions, exact }] = records((await sudoku('count --json -', AMBIGUOUS)).stdout);
    assert.deepEqual([solutions, exact], [100_000, false]);
  });
});

describe('sudoku candidates', () => {
  const { sudoku } = useFolder();
  const OPEN = lines('1234', '3412', '2...', '4...');

  it('prints a grid, or a list for each cell', async () => {
    const { code, stdout } = await sudoku('candidates -', OPEN);
    const grid = ['1 2  | 3 4', '3 4  | 1 2', '-----+-----', '2 13 | 4 13', '4 13 | 2 13'];
    assert.deepEqual([code, stdout], [0, lines('-:1', ...grid)]);
    const [{ candidates, exact }] = records((await sudoku('candidates --json -', OPEN)).stdout);
    assert.deepEqual([candidates.slice(8, 12), exact], [[[2], [1, 3], [4], [1, 3]], true]);
  });

  it('marks what the time did not decide, and fails without a solution', async () => {
    const { code, stdout } = await sudoku('candidates --json --time-limit 1e-9 -', OPEN);
    const [{ undecided, exact }] = records(stdout);
    assert.deepEqual([code, undecided[9], exact], [1, [1, 3], false]);
    const failed = await sudoku('candidates -', lines(CLASHING, TOO_SHORT));
    assert.deepEqual(
      [failed.code, failed.stdout],
      [1, lines('-:1', '# no solution', '', '-:2', '# unreadable')],
    );
  });
});

describe('sudoku minimize', () => {
  const { save, sudoku } = useFolder();

  it('removes rule lines only with --all, and a sum before its cage', async () => {
    for (const rules of ['killer', 'kropki', 'thermo,arrow']) {
      const text = (await sudoku(`generate --seed 1 --size 6 --rules ${rules}`)).stdout;
      const wordsOf = (file: string) => file.match(/[a-z=]\S*/g)!.join();
      assert.equal(wordsOf((await sudoku('minimize -', text)).stdout), wordsOf(text));
      const { code, stdout } = await sudoku('minimize --all -', text);
      assert.equal(code, 0);
      const [before, after] = await Promise.all(
        [text, stdout].map(async (one) => records((await sudoku('solve --json -', one)).stdout)[0]),
      );
      assert.deepEqual([after.solutions, after.solution], [1, before.solution]);
      assert.equal((await sudoku('minimize --all -', stdout)).stdout, stdout);
      if (rules === 'killer') assert.notEqual(wordsOf(stdout), wordsOf(text));
    }
  });

  it('leaves no redundant clue, and the rest of the text as it was', async () => {
    const text = lines('# Zoë 1', ...rows(SOLUTION).map((row) => `|${row}|  # 2`), '', AMBIGUOUS);
    const { code, stdout, stderr } = await sudoku('minimize -', text.replaceAll('\n', '\r\n'));
    assert.match(stdout, new RegExp(`^# Zoë 1\r\n(\\|[1-9.]{9}\\|  # 2\r\n){9}\r\n1\\.{80}\r\n$`));
    assert.deepEqual([code, /more than one solution/.test(stderr)], [1, true]);
    const [{ givens, solutions }] = records((await sudoku('check --json -', stdout)).stdout);
    const thinner = [...givens].flatMap((clue, cell, all) =>
      clue === '.' ? [] : all.with(cell, '.').join(''),
    );
    const counts = (await sudoku('count --limit 1 -', lines(...thinner))).stdout;
    assert.deepEqual([solutions, counts], [1, '1+\n'.repeat(thinner.length)]);
  });

  it('--symmetry takes a name or none', async () => {
    save({ a: SOLUTION });
    const { stdout } = await sudoku('minimize --symmetry a');
    const shape = stdout.trim().replace(/\d/g, 'x');
    assert.ok(cluesOf(stdout) < 40);
    assert.equal(shape, [...shape].reverse().join(''));
    assert.equal((await sudoku('minimize --symmetry half-turn a')).stdout, stdout);
  });
});

describe('the wishes of sudoku generate', () => {
  const { sudoku } = useFolder();

  it('are met', async () => {
    const easy = await sudoku('generate --seed 1 --level easy --clues 40..42');
    assert.ok(cluesOf(easy.stdout) >= 40 && cluesOf(easy.stdout) <= 42);
    const practice = await sudoku('generate --seed 1 --needs pointing');
    const [{ techniques }] = records((await sudoku('rate --json -', practice.stdout)).stdout);
    assert.ok(techniques.includes('Pointing'));
    const variants = await sudoku('generate --seed 1 --count 2 --size 6 --rules diagonal');
    assert.deepEqual(
      records((await sudoku('check --json -', variants.stdout)).stdout).map(
        ({ size, rules, solutions }) => `${size} ${rules} ${solutions}`,
      ),
      ['6 diagonal 1', '6 diagonal 1'],
    );
  });

  it('get a message if they cannot be', async () => {
    const { code, stdout, stderr } = await sudoku('generate --clues 5..10');
    assert.deepEqual([code, stdout], [2, '']);
    assert.match(stderr, /^error: .*clues/);
  });
});

describe('sudoku print', () => {
  const { sudoku } = useFolder();

  it('prints on the page that is asked for, or says why it cannot', async () => {
    const [book, tiny] = await Promise.all(
      ['--page 6x9in --margin 1cm --gutter 5mm --title Rain', '--page 6x9mm'].map((options) =>
        sudoku(`print ${options} -`, PUZZLE),
      ),
    );
    assert.match(book.stdout, /size: 152.4mm 228.6mm.*padding-left: 15mm.*<footer><span>Rain</s);
    assert.deepEqual([tiny.code, tiny.stdout], [2, '']);
    assert.match(tiny.stderr, /^error: A page of 6x9mm/);
  });

  it('draws each puzzle with its title as text, and the answers on request', async () => {
    const input = lines('# <b>Tom & Jo', PUZZLE, TOO_SHORT, AMBIGUOUS);
    const [plain, answered] = await Promise.all(
      ['print -', 'print --answers -'].map((call) => sudoku(call, input)),
    );
    assert.deepEqual(
      [plain, answered].map(({ stdout }) => stdout.match(/<svg/g)!.length),
      [2, 3],
    );
    assert.match(plain.stdout, /^<!DOCTYPE html>.*Tom &.*<\/html>\n$/s);
    assert.doesNotMatch(plain.stdout, /<b>Tom/);
    assert.equal(plain.code, 1);
    assert.match(plain.stderr, /80 cells.*more than one solution/s);
  });
});
