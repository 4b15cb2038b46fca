import assert from 'node:assert/strict';
import { AMBIGUOUS, lines, PUZZLE, records, SOLUTION, useFolder } from './run';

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

  it('numbers the steps, and gives none for an ambiguous puzzle', async () => {
    const { code, stdout } = await sudoku('explain -', lines(AMBIGUOUS, PUZZLE));
    assert.equal(code, 1);
    assert.match(stdout, /^-:1\n# more than one solution\n\n-:2\n 1\. .+ \(\d\.\d\): .+\n 2\. /);
  });
});
