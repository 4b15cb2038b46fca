import assert from 'node:assert/strict';
import * as library from '../../../src/index';
import {
  check,
  generate,
  hint,
  rate,
  readPuzzles,
  render,
  solve,
  Sudoku,
} from '../../../src/index';
import { digitsOf, fromLine, toLine, toSudoku } from '../../../src/model/digits';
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
} from '../cli/run';

const lineOf = (sudoku: Sudoku) => toLine(digitsOf(sudoku));

describe('the library', () => {
  it('exports these names and no others', () => {
    assert.deepEqual(Object.keys(library).sort(), [
      'LinearNode',
      'Sudoku',
      'UniqueArray',
      'check',
      'count',
      'generate',
      'grade',
      'hint',
      'rate',
      'readPuzzles',
      'render',
      'solve',
    ]);
  });

  it('reads a game with its title, and keeps givens and entries apart', () => {
    const text = lines('# Monday', '[Puzzle]', ...rows(PUZZLE), '[State]', ...rows(SOLUTION));
    const { puzzles, problems } = readPuzzles(text);
    assert.deepEqual(problems, []);
    assert.deepEqual(
      puzzles.map(({ line, title, givens, grid }) => [line, title, lineOf(givens), lineOf(grid)]),
      [[3, 'Monday', PUZZLE, SOLUTION]],
    );
  });

  it('lists problems from line and column 1, and leaves an unreadable grid out', () => {
    const { puzzles, problems } = readPuzzles(lines(TOO_SHORT, CLASHING, AMBIGUOUS));
    assert.deepEqual(
      puzzles.map(({ line }) => line),
      [2, 3],
    );
    assert.deepEqual(
      problems.map(({ line, column, severity, code }) => `${line}:${column} ${severity} ${code}`),
      [
        '1:1 error row-length',
        '2:1 error duplicate',
        '2:2 error duplicate',
        '3:1 information many-solutions',
      ],
    );
  });

  it('says so when there is no puzzle, or no string', () => {
    assert.equal(readPuzzles('').problems[0].code, 'no-puzzle');
    assert.throws(() => readPuzzles(Buffer.from(PUZZLE) as never), /takes a string/);
  });

  it('solves a grid without changing it', () => {
    const sudoku = toSudoku(fromLine(PUZZLE));
    const { count, solution } = solve(sudoku);
    assert.deepEqual([count, lineOf(solution!), lineOf(sudoku)], [1, SOLUTION, PUZZLE]);
  });

  it('finds no solution for a grid that is not valid', () => {
    assert.deepEqual(solve(toSudoku(fromLine(CLASHING))), { count: 0 });
    assert.deepEqual(solve(toSudoku(fromLine(PUZZLE).with(0, 12))), { count: 0 });
  });

  it('names a cell that can take either of two digits', () => {
    const sudoku = toSudoku(fromLine(AMBIGUOUS));
    const { row, column, digits } = solve(sudoku).differs!;
    assert.ok(digits[0] < digits[1]);
    for (const digit of digits) {
      sudoku.setSquare(row, column, String(digit));
      assert.notEqual(solve(sudoku).count, 0);
    }
  });
});

describe("the library's functions on text", () => {
  const { sudoku } = useFolder();

  for (const [options, flags] of [
    [{ seed: 7 }, '--seed 7'],
    [
      { seed: 'a', size: 6, rules: 'killer, diagonal' },
      '--seed a --size 6 --rules killer,diagonal',
    ],
  ] as const) {
    it(`agree with the command line on ${flags}`, async () => {
      const text = generate(options);
      const calls = [
        `generate ${flags}`,
        'solve -',
        'check --json -',
        'rate --json -',
        'hint --json -',
      ];
      const [made, solved, ...json] = await Promise.all(calls.map((call) => sudoku(call, text)));
      const [[checked], [rated], [hinted]] = json.map(({ stdout }) => records(stdout));
      assert.deepEqual([made.stdout, solved.stdout], [lines(text), lines(solve(text).text!)]);
      assert.deepEqual({ file: '-', ...check(text)[0] }, checked);
      const { rating, exact, level, technique } = rated;
      assert.deepEqual(rate(text), { rating, exact, level, technique });
      assert.deepEqual(hint(text), { steps: hinted.steps });
      assert.match(render(text), /^<svg.*<\/svg>\s*$/s);
    });
  }

  it('give a Sudoku only for a classic puzzle', () => {
    assert.equal(lineOf(solve(PUZZLE).solution!), SOLUTION);
    for (const options of [{ size: 4 }, { rules: 'diagonal' }]) {
      const text = generate({ seed: 1, ...options });
      assert.deepEqual(Object.keys(solve(text)), ['count', 'text']);
      const { puzzles, problems } = readPuzzles(text);
      assert.deepEqual([puzzles, problems.map(({ code }) => code)], [[], ['unsupported']]);
    }
  });

  it('throw for a wrong type, and for a text without a puzzle', () => {
    for (const call of [check, solve, rate, hint, render] as ((text: unknown) => unknown)[]) {
      assert.throws(() => call(null), /^TypeError: \w+ takes a string.* given null/);
      assert.throws(() => call('Dear reader'), /^RangeError: .*holds no puzzle/);
    }
    assert.throws(() => generate('easy' as never), /^TypeError: generate takes an object/);
    assert.throws(() => generate({ size: '6' as never }), /^TypeError: .*a number as size/);
    assert.throws(() => generate({ levl: 'easy' } as never), /no option "levl"/);
    assert.throws(() => generate({ level: 'fiendish' as never }), /^RangeError: .*"fiendish"/);
    assert.throws(() => generate({ rules: 'unicorn' }), /^RangeError: .*unicorn/);
  });

  it('never pick one of several puzzles, or guess at a damaged one', () => {
    assert.throws(() => solve(lines(PUZZLE, PUZZLE)), /holds 2 puzzles/);
    assert.throws(() => rate(TOO_SHORT), /at line 1, column 1: This line has 80 cells/);
    assert.deepEqual(
      check(lines(TOO_SHORT, PUZZLE)).map(({ verdict }) => verdict),
      ['unreadable', 'incomplete'],
    );
  });
});
