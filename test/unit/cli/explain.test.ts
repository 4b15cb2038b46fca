import assert from 'node:assert/strict';
import { BEYOND_STEPS, MANY_STEPS } from '../../support/rated-puzzles';
import { AMBIGUOUS, lines, PUZZLE, records, SOLUTION, useFolder, withCell } from './run';

describe('sudoku explain', () => {
  const { sudoku } = useFolder();

  it('gives steps whose placements make the solution', async () => {
    const [{ steps }] = records((await sudoku('explain --json -', PUZZLE)).stdout);
    const cells = [...PUZZLE];
    for (const { place } of steps) {
      for (const { row, column, digit } of place) cells[row * 9 + column - 10] = digit;
    }
    assert.equal(cells.join(''), SOLUTION);
    assert.deepEqual(Object.keys(steps[0]), ['technique', 'rating', 'text', 'place', 'remove']);
  });

  it('numbers the steps, and gives none where nothing follows', async () => {
    const { code, stdout } = await sudoku('explain -', lines(AMBIGUOUS, PUZZLE));
    assert.equal(code, 1);
    assert.match(stdout, /^-:1\n# more than one solution\n# Logic stops here, with 80 cells empty/);
    assert.match(stdout, /\n\n-:2\n 1\. .+ \(\d\.\d\): .+\n 2\. /);
  });

  it('fills in all that several solutions agree on, and says where it stops', async () => {
    const open = withCell(PUZZLE, PUZZLE.search(/\d/), '.').replace(/\d/, '.').replace(/\d/, '.');
    const [{ candidates }] = records((await sudoku('candidates --json -', open)).stdout);
    const [{ steps, reason }] = records((await sudoku('explain --json -', open)).stdout);
    const cells = [...open];
    for (const { place } of steps) {
      for (const { row, column, digit } of place) cells[row * 9 + column - 10] = digit;
    }
    assert.ok(steps.length > 0);
    assert.equal(cells.join(''), candidates.map((all) => (all.length > 1 ? '.' : all[0])).join(''));
    assert.match(reason, /^Logic stops here.* can be \d or \d/);
  });
});

describe('sudoku hint', () => {
  const { sudoku } = useFolder();
  const nearlyDone = `${PUZZLE},${withCell(SOLUTION, 1, '.')}`;

  it('goes on from the entries, where explain says that it does not', async () => {
    const [{ steps }] = records((await sudoku('hint --json -', nearlyDone)).stdout);
    assert.deepEqual(
      steps.flatMap(({ place }) => place),
      [{ row: 1, column: 2, digit: 5 }],
    );
    assert.match((await sudoku('explain -', nearlyDone)).stderr, /start from the givens/);
  });

  it('shows the candidates, unless the digits alone show the step', async () => {
    const thermo = lines(
      '[Rules]',
      'thermo r1c1 r1c2 r1c3 r1c4',
      '[Puzzle]',
      '....',
      '....',
      '....',
      '....',
    );
    const { stdout } = await sudoku('hint -', thermo);
    assert.match(stdout, /\nThe candidates before step 1:\n1\d* +2?\d* +\| /);
    assert.doesNotMatch((await sudoku('hint -', nearlyDone)).stdout, /candidates before/);
    const innie = lines('[Rules]', 'cage 7 r1c1 r1c2 r2c1', '[Puzzle]', '.'.repeat(16));
    assert.match((await sudoku('hint -', innie)).stdout, /^[^\n]*\n1\. Innies[^\n]*r2c2 is 3\.\n$/);
  });

  it('offers --step for a long hint, which makes one step and prints the game', async () => {
    const { stdout: long } = await sudoku('hint -', MANY_STEPS);
    assert.match(long, /\n {4}Then r\dc\d is not [^]*add --step\.\n$/);
    const first = await sudoku('hint --step -', MANY_STEPS);
    assert.match(first.stderr, /^Pointing: .*\n$/);
    assert.match((await sudoku('hint --step -', first.stdout)).stderr, /^Grouped Skyscraper: /);
  });

  it("tells the solver's digit only with --reveal", async () => {
    assert.match((await sudoku('hint -', BEYOND_STEPS)).stdout, /^-:\d\n# No step\D*--reveal\D*$/);
    assert.match((await sudoku('hint --reveal -', BEYOND_STEPS)).stdout, /solver: r\dc\d is \d/);
  });

  it('gives the reason where there is no step', async () => {
    const input = lines(`${PUZZLE},${withCell(PUZZLE, 0, '5')}`, SOLUTION);
    const { code, stdout } = await sudoku('hint -', input);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /^-:1\n# .*the 5 in r1c1.*\n\n-:2\n# Every cell is filled, and no known rule is broken/,
    );
  });
});
