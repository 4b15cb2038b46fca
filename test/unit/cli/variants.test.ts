import assert from 'node:assert/strict';
import { lines, PUZZLE, records, SOLUTION, useFolder } from './run';

const SMALL = lines('1 . . .', '. . 1 2', '. 1 . 3', '4 . . .');
/** Right by boxes, and wrong by the regions. */
const BY_BOXES = '1234341243212143';
const REGIONS = lines('[Regions]', 'AAAB', 'CABB', 'CCDB', 'CDDD');
const JIGSAW = REGIONS + lines('[Puzzle]', '123.', '....', '....', '....');
const sixteen = (write: (index: number) => string) =>
  Array.from({ length: 256 }, (_, cell) => {
    const row = cell >> 4;
    return write((row * 4 + (row >> 2) + cell) % 16);
  });

describe('other sizes and rules on the command line', () => {
  const { save, sudoku } = useFolder();

  it('every JSON line has the size and the rules', async () => {
    save({ small: SMALL, jigsaw: JIGSAW, classic: PUZZLE, broken: PUZZLE.slice(1) });
    for (const command of ['check', 'solve', 'count', 'rate', 'explain', 'hint']) {
      const { stdout } = await sudoku(`${command} --json small jigsaw classic broken`);
      assert.deepEqual(
        records(stdout).map(({ size, rules }) => [size, rules]),
        [
          [4, []],
          [4, ['jigsaw']],
          [9, []],
          [null, null],
        ],
        command,
      );
    }
  });

  it("solve uses the file's own symbols, and JSON the standard ones", async () => {
    const standard = sixteen((index) => '123456789ABCDEFG'[index]).join('');
    for (const [cells, gap] of [
      [sixteen((index) => String(index + 1)), ' '],
      [sixteen((index) => index.toString(16).toUpperCase()), ''],
    ] as const) {
      const text = lines(
        ...cells
          .with(20, '.')
          .join(' ')
          .match(/(\S+ ?){16}/g)!,
      );
      const { stdout } = await sudoku('solve -', text);
      assert.equal(stdout, lines(cells.join(gap)));
      assert.equal(records((await sudoku('check --json -', stdout)).stdout)[0].grid, standard);
    }
  });

  it('what solve prints reads back as solved, whatever is mixed', async () => {
    save({ small: SMALL, jigsaw: JIGSAW, classic: PUZZLE });
    const { stdout } = await sudoku('solve classic classic small jigsaw classic small');
    const read = records((await sudoku('check --json -', stdout)).stdout);
    assert.deepEqual(
      read.map(({ verdict, size }) => `${verdict} ${size}`),
      [9, 9, 4, 4, 9, 4].map((size) => `solved ${size}`),
    );
  });

  it('--rules governs the puzzles that declare none', async () => {
    const { code, stdout } = await sudoku('check --rules diagonal --rules anti-king -', SOLUTION);
    assert.equal(code, 1);
    assert.match(stdout, /diagonal.*king's move/s);
    const [jigsaw] = records((await sudoku('check --json --rules diagonal -', JIGSAW)).stdout);
    assert.deepEqual(jigsaw.rules, ['jigsaw']);
  });

  it('--rules refuses a word that it does not know', async () => {
    const { code, stderr } = await sudoku('check --rules diagonl -', SOLUTION);
    assert.equal(code, 2);
    assert.match(stderr, /Did you mean "diagonal"/);
  });

  it('a search that runs out of time is undecided, and meets no expectation', async () => {
    save({ a: lines('[Rules]', 'anti-knight', '[Puzzle]', ...Array(25).fill('.'.repeat(25))) });
    const call = (command: string) => sudoku(`${command} --time-limit 0.001 a`);
    const [check, unique, solve] = await Promise.all(
      ['check --json', 'check --expect unique', 'solve'].map(call),
    );
    const [{ solutions, problems }] = records(check.stdout);
    assert.deepEqual([check.code, solutions, problems[0].code], [1, null, 'undecided']);
    assert.deepEqual([unique.code, solve.code, solve.stdout], [1, 1, '# undecided\n']);
  });

  it('an unknown rule is never passed over', async () => {
    save({ a: lines('[Rules]', 'unicorn r1c1 r1c2', '[Puzzle]', PUZZLE), out: SOLUTION });
    for (const call of [
      'solve a',
      'count a',
      'rate a',
      'hint a',
      'grade a out',
      'check --against a out',
    ]) {
      const { code, stdout, stderr } = await sudoku(call);
      assert.equal(code, 1, call);
      assert.match(stdout + stderr, /\[unknown-rule\]/, call);
    }
  });

  it("answers are held to their puzzle's rules and size", async () => {
    save({ jigsaw: JIGSAW, right: (await sudoku('solve -', JIGSAW)).stdout.slice(0, 16) });
    save({ boxes: BY_BOXES, large: SOLUTION });
    for (const call of ['grade jigsaw', 'check --against jigsaw']) {
      assert.equal((await sudoku(`${call} right`)).code, 0, call);
      assert.match((await sudoku(`${call} boxes`)).stdout, /repeated in the region at r/, call);
    }
    assert.match((await sudoku('check --against jigsaw large')).stdout, /9x9.*4x4/);
  });

  it('grade gives killers their answers by order, and notices a skipped one', async () => {
    const killers = (await sudoku('generate --size 6 --rules killer --count 3 --seed 1')).stdout;
    const [first, , third] = (await sudoku('solve -', killers)).stdout.split('\n');
    const wrong = first[1] + first.slice(1);
    save({ killers, skipped: lines(first, third), slipped: lines(first, wrong, third) });
    const { stdout } = await sudoku('grade --json killers skipped slipped');
    assert.deepEqual(
      records(stdout).map(({ answers }) => answers.map(({ verdict }) => verdict).join()),
      ['solved,missing,solved', 'solved,wrong,solved'],
    );
  });

  it('a link reads back as the same puzzle', async () => {
    const { stdout } = await sudoku('link -', JIGSAW);
    assert.match(stdout, /^https:\/\/sudokupad\.app\/\S+\n$/);
    const [before, after] = await Promise.all(
      [JIGSAW, stdout].map((text) => sudoku('solve -', text)),
    );
    assert.equal(after.stdout, before.stdout);
  });
});
