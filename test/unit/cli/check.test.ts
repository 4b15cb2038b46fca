import assert from 'node:assert/strict';
import manifest from '../../../package.json';
import {
  AMBIGUOUS,
  CLASHING,
  IMPOSSIBLE,
  lines,
  PUZZLE,
  records,
  rows,
  SOLUTION,
  TOO_SHORT,
  useFolder,
  withCell,
} from './run';

const WRONG_ENTRY = withCell(PUZZLE, 0, SOLUTION[0] === '1' ? '5' : '1');
/** A valid grid that is not the solution, as two of its digits have changed places. */
const OTHER_SOLUTION = SOLUTION.replace(/[12]/g, (digit) => (digit === '1' ? '2' : '1'));

describe('sudoku check', () => {
  const { save, sudoku } = useFolder();

  it('prints each problem with its place, then a summary', async () => {
    save({ 'a.txt': lines(PUZZLE, CLASHING), 'b.txt': lines(SOLUTION) });
    const { code, stdout } = await sudoku('check a.txt b.txt');
    assert.equal(code, 1);
    assert.equal(
      stdout,
      lines(
        'a.txt:2:1: error: 1 is repeated in row 1 and box 1. [duplicate]',
        'a.txt:2:2: error: 1 is repeated in row 1 and box 1. [duplicate]',
        '3 puzzles: 1 with a broken rule, 1 solved and 1 incomplete. 2 errors.',
      ),
    );
  });

  it('fails on a warning, but not on information', async () => {
    assert.equal((await sudoku('check -', IMPOSSIBLE)).code, 1);
    assert.equal((await sudoku('check -', AMBIGUOUS)).code, 0);
  });

  it("tells a game's mistake in JSON", async () => {
    const game = lines('[Puzzle]', ...rows(PUZZLE), '[State]', ...rows(WRONG_ENTRY));
    const message = `${WRONG_ENTRY[0]} is wrong here.`;
    assert.deepEqual(records((await sudoku('check --json -', game)).stdout), [
      {
        file: '-',
        line: 2,
        givens: PUZZLE,
        grid: WRONG_ENTRY,
        verdict: 'dead-end',
        solutions: 1,
        size: 9,
        rules: [],
        problems: [{ line: 12, column: 1, severity: 'warning', code: 'mistake', message }],
      },
    ]);
  });

  it('counts the solutions of every readable puzzle, and adds no finding to an error', async () => {
    const input = lines(SOLUTION, CLASHING, `${AMBIGUOUS},${CLASHING}`, TOO_SHORT);
    const found = records((await sudoku('check --json -', input)).stdout);
    assert.deepEqual(
      found.map(({ verdict, solutions, problems }) => [verdict, solutions, problems.length]),
      [
        ['solved', 1, 0],
        ['conflict', 0, 2],
        ['conflict', 2, 2],
        ['unreadable', null, 1],
      ],
    );
    assert.deepEqual([found[3].givens, found[3].grid], [null, null]);
  });

  it('prints lines that the problem matcher takes apart', async () => {
    const { stdout } = await sudoku('check -', lines(CLASHING, IMPOSSIBLE, AMBIGUOUS));
    const { pattern } = manifest.contributes.problemMatchers[0];
    const matches = [...stdout.matchAll(new RegExp(pattern.regexp, 'gm'))];
    const fields = [pattern.file, pattern.line, pattern.column, pattern.severity, pattern.code];
    assert.deepEqual(
      matches.map((match) => fields.map((field) => match[field]).join(' ')),
      [
        '- 1 1 error duplicate',
        '- 1 2 error duplicate',
        '- 2 1 warning no-solution',
        '- 3 1 info many-solutions',
      ],
    );
  });

  describe('--expect', () => {
    const cases = [
      ['solved', 'a solution', SOLUTION, 0],
      ['solved', 'a puzzle', PUZZLE, 1],
      ['unique', 'a puzzle', PUZZLE, 0],
      ['unique', 'an ambiguous puzzle', AMBIGUOUS, 1],
      ['unique', 'a puzzle with a mistake', `${PUZZLE},${WRONG_ENTRY}`, 1],
      ['unsolvable', 'clashing and impossible puzzles', lines(CLASHING, IMPOSSIBLE), 0],
      ['unsolvable', 'a puzzle', PUZZLE, 1],
      ['unsolvable', 'a clash of entries', `${IMPOSSIBLE},${withCell(IMPOSSIBLE, 0, '2')}`, 1],
      ['unsolvable', 'an unreadable puzzle', TOO_SHORT, 1],
      ['unsolvable', 'no puzzle', 'Nothing here.', 1],
    ] as const;
    for (const [expectation, name, input, code] of cases) {
      it(`${expectation} exits with ${code} on ${name}`, async () => {
        assert.equal((await sudoku(`check --expect ${expectation} -`, input)).code, code);
      });
    }

    it('holds the puzzles to each of several', async () => {
      const { code, stdout } = await sudoku('check --expect solved --expect unique -', PUZZLE);
      assert.equal(code, 1);
      assert.match(stdout, /to be solved, but .* 1 error/s);
    });

    it('names the puzzles that fall short, beside the JSON', async () => {
      const input = lines(PUZZLE, AMBIGUOUS);
      const { stdout, stderr } = await sudoku('check --json --expect unique -', input);
      assert.equal(records(stdout).length, 2);
      assert.match(
        stderr,
        /^-:2:1: error: Expected .* unique, but it has more than one solution.*\n$/,
      );
    });
  });

  describe('--against', () => {
    const against = (answers: string) =>
      sudoku('check --against set.txt --expect solved -', answers);
    beforeEach(() => save({ 'set.txt': lines(PUZZLE, PUZZLE) }));

    it('accepts right answers in any layout', async () => {
      assert.equal((await against(lines(...rows(SOLUTION), '', SOLUTION))).code, 0);
    });

    it("reports a changed given on the answer's cell", async () => {
      const { code, stdout } = await against(lines(SOLUTION, ...rows(OTHER_SOLUTION)));
      assert.equal(code, 1);
      assert.match(stdout, /^-:2:5: error: r1c5 is given as 2, but is 1 here. \[changed-given\]/);
    });

    it("reports the answers' own puzzle column, once for each cell", async () => {
      const other = withCell(PUZZLE, 0, '5');
      const pairs = lines(`${other},${SOLUTION}`, `${PUZZLE},${withCell(SOLUTION, 4, '.')}`);
      const { code, stdout } = await sudoku('check --against set.txt -', pairs);
      assert.equal(code, 1);
      assert.match(stdout, /^-:1:83: error: r1c1 is given as 5.*\n-:2:87: .*\n2 puzzles/);
    });

    it('reports too few and too many grids', async () => {
      const few = await against(lines(SOLUTION));
      const many = await against(lines(SOLUTION, SOLUTION, SOLUTION, SOLUTION));
      assert.deepEqual([few.code, many.code], [1, 1]);
      assert.match(few.stdout, /^-:1:1: error: This file has 1 grid, but set.txt has 2 puzzles/);
      assert.match(many.stdout, /^-:3:1: error: This file has 4 grids, but set.txt has 2 puzzles/);
    });

    it('passes no answer to an unreadable puzzle, and keeps the rest paired', async () => {
      save({ 'set.txt': lines(TOO_SHORT, PUZZLE) });
      const { code, stdout } = await against(lines(SOLUTION, SOLUTION));
      assert.equal(code, 1);
      assert.match(stdout, /cannot be read at set.txt:1:1: This line has 80 cells/);
      assert.match(stdout, /1 unreadable and 1 solved/);
    });

    it('blames the file of puzzles when that is missing or empty', async () => {
      save({ 'set.txt': '' });
      assert.match((await against(SOLUTION)).stdout, /set.txt has 0 puzzles.*empty/);
      const { code, stderr } = await sudoku('check --against gone.txt -', SOLUTION);
      assert.deepEqual([code, stderr], [2, 'gone.txt: error: There is no such file.\n']);
    });
  });
});
